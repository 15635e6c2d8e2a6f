apiVersion: 1
providers:
  - name: fourcast
    type: file
    options:
      path: /etc/grafana/dashboards
