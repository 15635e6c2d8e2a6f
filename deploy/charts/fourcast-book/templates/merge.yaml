{{- $name := include "book.name" . -}}
{{- $metadata := include "book.metadata" (dict "root" . "suffix" "-merge") -}}
apiVersion: batch/v1
kind: Job
{{ $metadata }}
spec:
  # Each try waits up to a week for the shards.
  backoffLimit: 12
  {{- include "book.failurePolicy" . | nindent 2 }}
  template:
    {{- include "book.pod" . | nindent 4 }}
      serviceAccountName: {{ $name }}-merge
      initContainers:
        - name: wait
          image: {{ .Values.kubectlImage }}
          command: [kubectl]
          args:
            - wait
            - --for=condition=Complete
            - --timeout=168h
            - job/{{ $name }}-shards
          {{- include "book.container" (dict "cpu" "10m" "memory" "128Mi") | nindent 10 }}
      containers:
        - name: merge
          image: {{ .Values.image }}
          args:
            - book
            - merge
            - --output=/books/{{ .Values.book.file }}
            {{- range until (int .Values.shards) }}
            - {{ include "book.shardPrefix" $ }}{{ . }}
            {{- end }}
          {{- include "book.container" (dict "cpu" "100m" "memory" .Values.mergeMemory) | nindent 10 }}
---
apiVersion: v1
kind: ServiceAccount
{{ $metadata }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
{{ $metadata }}
rules:
  - apiGroups: [batch]
    resources: [jobs]
    resourceNames: [{{ $name }}-shards]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
{{ $metadata }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ $name }}-merge
subjects:
  - kind: ServiceAccount
    name: {{ $name }}-merge
    namespace: {{ .Release.Namespace | quote }}
