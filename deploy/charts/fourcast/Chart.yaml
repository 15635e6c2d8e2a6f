apiVersion: v2
name: fourcast
description: A stateless Four in a Row service, over JSON and gRPC
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.29.0-0"
annotations:
  licenses: MIT
