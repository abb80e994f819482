"""The runner and its reports, as a user meets them."""
