"""The engine, which every command, the pytest plugin and a pack run specs through.

`run.Run` takes a request and gives results. Below it, `scheduler.Scheduler` observes plans.
"""
