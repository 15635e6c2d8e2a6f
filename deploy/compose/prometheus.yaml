global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yaml]

scrape_configs:
  - job_name: fourcast
    static_configs:
      - targets: ["fourcast:9091"]
