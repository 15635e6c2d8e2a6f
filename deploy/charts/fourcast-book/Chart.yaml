apiVersion: v2
name: fourcast-book
description: Builds a Fourcast opening book in shards across a cluster, and merges them
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.29.0-0"
annotations:
  licenses: MIT
