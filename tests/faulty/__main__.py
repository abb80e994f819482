"""An adapter: `python -m faulty MODULE CLASS` runs that client, from the tests folder."""

import importlib
import os
import sys

from faulty.client.wire import post_json

client_class = getattr(importlib.import_module(sys.argv[1]), sys.argv[2])
hello = {"name": client_class.__name__, "version": "1", "features": client_class.features}
while case := post_json(os.environ["REHEARSE_URL"] + "/next", hello):
    post_json(case["result_url"], client_class(case).run())
