# The sizes for real traffic. Give this file to `helm install` and `helm upgrade` with --values.
# The cluster needs room for every pod, and for a quarter more during an upgrade.
resources:
  requests:
    cpu: 2
    memory: 512Mi
  limits:
    memory: 512Mi

autoscaling:
  minReplicas: 2
  maxReplicas: 10
