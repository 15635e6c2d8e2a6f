apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [fourcast.yaml]
images:
  - name: fourcast
    # Where you pushed the image that deploy/Dockerfile builds.
    newName: fourcast
