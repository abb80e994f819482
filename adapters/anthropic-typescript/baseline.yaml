format: 1
failures: {}
