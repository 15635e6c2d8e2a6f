# For `promtool test rules`. Each alert fires for the namespace `bad`, not too soon, and never for `good`.
rule_files: [../charts/fourcast/files/alerts.yaml]
evaluation_interval: 1m

tests:
  - name: down when every replica is, but not when one is left
    interval: 1m
    input_series:
      - series: up{job="fourcast", namespace="bad", instance="a"}
        values: 0x10
      - series: up{job="fourcast", namespace="bad", instance="b"}
        values: 1x4 0x5
      - series: up{job="fourcast", namespace="good", instance="a"}
        values: 0x10
      - series: up{job="fourcast", namespace="good", instance="b"}
        values: 1x10
    alert_rule_test:
      - { alertname: FourcastDown, eval_time: 6m, exp_alerts: [] }
      - alertname: FourcastDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: { job: fourcast, namespace: bad, severity: critical }
            exp_annotations:
              summary: No replica can be scraped.
              description: Read the pods' events and logs. A bad flag or a damaged book stops the service at start.

  - name: down when there is no target at all
    interval: 1m
    input_series:
      - series: up{job="other", namespace="elsewhere"}
        values: 1x10
    alert_rule_test:
      - { alertname: FourcastDown, eval_time: 1m, exp_alerts: [] }
      - alertname: FourcastDown
        eval_time: 2m
        exp_alerts:
          - exp_labels: { job: fourcast, severity: critical }
            exp_annotations:
              summary: No replica can be scraped.
              description: Read the pods' events and logs. A bad flag or a damaged book stops the service at start.

  - name: restarting from the third restart
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="fourcast", namespace="bad", instance="a"}
        values: 1 1 2 2 3 3 4 4
      - series: process_start_time_seconds{job="fourcast", namespace="good", instance="a"}
        values: 1 2 2 2 2 2 2 2
    alert_rule_test:
      - { alertname: FourcastRestarting, eval_time: 5m, exp_alerts: [] }
      - alertname: FourcastRestarting
        eval_time: 7m
        exp_alerts:
          - exp_labels: { job: fourcast, namespace: bad, instance: a, severity: warning }
            exp_annotations:
              summary: a restarted 3 times in 30 minutes.
              description: If it ran out of memory, raise the limit or shrink the table.

  - name: internal errors, but not the callers' own or a rare one
    interval: 1m
    input_series:
      - series: fourcast_requests_total{job="fourcast", namespace="bad", status="200"}
        values: 0+95x20
      - series: fourcast_requests_total{job="fourcast", namespace="bad", status="500"}
        values: 0+5x20
      - series: fourcast_requests_total{job="fourcast", namespace="good", status="422"}
        values: 0+999x20
      - series: fourcast_requests_total{job="fourcast", namespace="good", status="500"}
        values: 0+1x20
    alert_rule_test:
      - { alertname: FourcastInternalErrors, eval_time: 4m, exp_alerts: [] }
      - alertname: FourcastInternalErrors
        eval_time: 10m
        exp_alerts:
          - exp_labels: { job: fourcast, namespace: bad, severity: critical }
            exp_annotations:
              summary: 5% of requests fail with an internal error.
              description: Each is logged with its request id. Roll back if a release brought them.

  - name: a single panic, for a quarter of an hour
    interval: 1m
    input_series:
      - series: fourcast_search_panics_total{job="fourcast", namespace="bad"}
        values: 0x4 1x30
      - series: fourcast_search_panics_total{job="fourcast", namespace="good"}
        values: 7x35
    alert_rule_test:
      - { alertname: FourcastSearchPanics, eval_time: 4m, exp_alerts: [] }
      - { alertname: FourcastSearchPanics, eval_time: 25m, exp_alerts: [] }
      - alertname: FourcastSearchPanics
        eval_time: 6m
        exp_alerts:
          - exp_labels: { job: fourcast, namespace: bad, severity: warning }
            exp_annotations:
              summary: A search panicked.
              description: Only its own request failed, but it is a bug. Report it with the log line.

  - name: overloaded for long, but not in a burst
    interval: 1m
    input_series:
      - series: fourcast_requests_total{job="fourcast", namespace="bad", status="200"}
        values: 0+90x20
      - series: fourcast_requests_total{job="fourcast", namespace="bad", status="503"}
        values: 0+10x20
      - series: fourcast_requests_total{job="fourcast", namespace="good", status="200"}
        values: 0+90x20
      - series: fourcast_requests_total{job="fourcast", namespace="good", status="503"}
        values: 0x9 500x10
    alert_rule_test:
      - { alertname: FourcastOverloaded, eval_time: 9m, exp_alerts: [] }
      - alertname: FourcastOverloaded
        eval_time: 13m
        exp_alerts:
          - exp_labels: { job: fourcast, namespace: bad, severity: critical }
            exp_annotations:
              summary: 10% of requests are refused as overloaded.
              description: Allow more replicas, or set a rate limit if one caller fills the queue.

  - name: one replica's queue stays nearly full
    interval: 1m
    input_series:
      - series: fourcast_queue_depth{job="fourcast", namespace="bad", instance="a"}
        values: 90x20
      - series: fourcast_queue_capacity{job="fourcast", namespace="bad", instance="a"}
        values: 100x20
      - series: fourcast_queue_depth{job="fourcast", namespace="good", instance="a"}
        values: 50x20
      - series: fourcast_queue_capacity{job="fourcast", namespace="good", instance="a"}
        values: 100x20
    alert_rule_test:
      - { alertname: FourcastQueueFilling, eval_time: 9m, exp_alerts: [] }
      - alertname: FourcastQueueFilling
        eval_time: 12m
        exp_alerts:
          - exp_labels: { job: fourcast, namespace: bad, instance: a, severity: warning }
            exp_annotations:
              summary: The queue of a is 90% full.
              description: If the other replicas are idle, a gRPC client is not balancing its calls. Otherwise add replicas.

  - name: slow state requests, but not slow searches
    interval: 1m
    input_series:
      - series: fourcast_request_duration_seconds_bucket{job="fourcast", namespace="bad", question="state", le="0.001"}
        values: 0+50x20
      - series: fourcast_request_duration_seconds_bucket{job="fourcast", namespace="bad", question="state", le="0.25"}
        values: 0+50x20
      - series: fourcast_request_duration_seconds_bucket{job="fourcast", namespace="bad", question="state", le="+Inf"}
        values: 0+100x20
      - series: fourcast_request_duration_seconds_bucket{job="fourcast", namespace="good", question="state", le="0.001"}
        values: 0+100x20
      - series: fourcast_request_duration_seconds_bucket{job="fourcast", namespace="good", question="state", le="0.25"}
        values: 0+100x20
      - series: fourcast_request_duration_seconds_bucket{job="fourcast", namespace="good", question="state", le="+Inf"}
        values: 0+100x20
      - series: fourcast_request_duration_seconds_bucket{job="fourcast", namespace="good", question="solve", le="+Inf"}
        values: 0+100x20
    alert_rule_test:
      - { alertname: FourcastSlowAnswers, eval_time: 9m, exp_alerts: [] }
      - alertname: FourcastSlowAnswers
        eval_time: 13m
        exp_alerts:
          - exp_labels: { job: fourcast, namespace: bad, severity: warning }
            exp_annotations:
              summary: The slowest 1% of state requests take over 250ms.
              description: They need no search, so look for CPU throttling or a crowded node.

  - name: partial answers, however many state requests there are
    interval: 1m
    input_series:
      - series: fourcast_partial_answers_total{job="fourcast", namespace="bad", question="hint"}
        values: 0+5x30
      - series: fourcast_requests_total{job="fourcast", namespace="bad", question="hint", status="200"}
        values: 0+10x30
      - series: fourcast_requests_total{job="fourcast", namespace="bad", question="state", status="200"}
        values: 0+1000x30
      - series: fourcast_partial_answers_total{job="fourcast", namespace="good", question="hint"}
        values: 0+1x30
      - series: fourcast_requests_total{job="fourcast", namespace="good", question="hint", status="200"}
        values: 0+10x30
    alert_rule_test:
      - { alertname: FourcastPartialAnswers, eval_time: 14m, exp_alerts: [] }
      - alertname: FourcastPartialAnswers
        eval_time: 20m
        exp_alerts:
          - exp_labels: { job: fourcast, namespace: bad, severity: info }
            exp_annotations:
              summary: 50% of hints, solves and reviews run out of time.
              description: Add replicas if the queue is long. Early in a game on a large board this is normal.
