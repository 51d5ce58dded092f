# BuildGrid's configuration. cluster.py fills in the names that follow a dollar sign.
server:
  - !channel
    address: "127.0.0.1:$port"
    insecure-mode: true
  - !channel
    address: "$server"
    insecure-mode: true

# Otherwise two clusters could share a port, and each get some of the calls.
grpc-server-options:
  grpc.so_reuseport: 0

# Each action that Bazel waits for holds a thread.
thread-pool-size: 600

authorization:
  method: none

connections:
  - !sql-connection &sql
    connection-string: "$database"
    connection-timeout: 30
    lock-timeout: 30
    pool-size: 10
    max-overflow: 20

# The workers' buildbox-casd is the only store, so a large input is on the disk once.
storages:
  - !remote-storage &storage
    url: "$store"

caches:
  - !lru-action-cache &cache
    storage: *storage
    max-cached-refs: 100000
    cache-failed-actions: false

schedulers:
  - !sql-scheduler &scheduler
    sql: *sql
    storage: *storage
    action-cache: *cache
    # OSFamily and ISA are always matched.
    property-set: !dynamic-property-set
      match-property-keys: [accelerator]
    # A worker that is silent for this long loses its job to another.
    bot-session-keepalive-timeout: 15
    session-expiry-timer-interval: 2
    # A worker that finishes a job takes the next at once. Only idle ones wait for the assigner.
    proactive-fetch-full-queue: true
    assigners:
      - !priority-age-assigner
        count: 1
        interval: 0.25
        jitter-factor: 0
    queue-timeout-configs:
      - !queue-timeout-thread
        job-max-age: {seconds: $queue_timeout}
        handling-period: {seconds: 1}

instances:
  - name: ""
    services:
      - !action-cache
        cache: *cache
      - !execution
        scheduler: *scheduler
        # Bazel gives up on a stream that is silent for --remote_timeout, 60 s by default.
        operation-stream-keepalive-timeout: 20
      - !cas
        storage: *storage
      - !bytestream
        storage: *storage
