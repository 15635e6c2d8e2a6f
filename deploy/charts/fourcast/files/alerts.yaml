# A plain Prometheus rule file, for a scrape job named fourcast. The chart narrows each selector to its release.
# Every expression ends with its threshold, so that deploy/check can ask a live Prometheus for the rest.
groups:
  - name: fourcast
    rules:
      - alert: FourcastDown
        expr: (sum by (namespace, job) (up{job="fourcast"}) or 0 * absent(up{job="fourcast"})) < 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No replica can be scraped.
          description: Read the pods' events and logs. A bad flag or a damaged book stops the service at start.

      - alert: FourcastRestarting
        expr: changes(process_start_time_seconds{job="fourcast"}[30m]) > 2
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} restarted {{ $value }} times in 30 minutes."
          description: If it ran out of memory, raise the limit or shrink the table.

      - alert: FourcastInternalErrors
        expr: |
          sum by (namespace, job) (rate(fourcast_requests_total{job="fourcast", status="500"}[5m]))
            / sum by (namespace, job) (rate(fourcast_requests_total{job="fourcast"}[5m]))
            > 0.01
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests fail with an internal error."
          description: Each is logged with its request id. Roll back if a release brought them.

      - alert: FourcastSearchPanics
        expr: sum by (namespace, job) (increase(fourcast_search_panics_total{job="fourcast"}[15m])) > 0
        labels: { severity: warning }
        annotations:
          summary: A search panicked.
          description: Only its own request failed, but it is a bug. Report it with the log line.

      - alert: FourcastOverloaded
        expr: |
          sum by (namespace, job) (rate(fourcast_requests_total{job="fourcast", status="503"}[5m]))
            / sum by (namespace, job) (rate(fourcast_requests_total{job="fourcast"}[5m]))
            > 0.01
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: "{{ $value | humanizePercentage }} of requests are refused as overloaded."
          description: Allow more replicas, or set a rate limit if one caller fills the queue.

      - alert: FourcastQueueFilling
        expr: avg_over_time(fourcast_queue_depth{job="fourcast"}[5m]) / fourcast_queue_capacity{job="fourcast"} > 0.75
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The queue of {{ $labels.instance }} is {{ $value | humanizePercentage }} full."
          description: If the other replicas are idle, a gRPC client is not balancing its calls. Otherwise add replicas.

      - alert: FourcastSlowAnswers
        expr: |
          histogram_quantile(0.99, sum by (namespace, job, le) (
            rate(fourcast_request_duration_seconds_bucket{job="fourcast", question="state"}[5m])
          )) > 0.05
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The slowest 1% of state requests take over {{ $value | humanizeDuration }}."
          description: They need no search, so look for CPU throttling or a crowded node.

      - alert: FourcastPartialAnswers
        expr: |
          sum by (namespace, job) (rate(fourcast_partial_answers_total{job="fourcast", question=~"hint|solve|review"}[10m]))
            / sum by (namespace, job) (rate(fourcast_requests_total{job="fourcast", question=~"hint|solve|review", status="200"}[10m]))
            > 0.25
        for: 15m
        labels: { severity: info }
        annotations:
          summary: "{{ $value | humanizePercentage }} of hints, solves and reviews run out of time."
          description: Add replicas if the queue is long. Early in a game on a large board this is normal.
