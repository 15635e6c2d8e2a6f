apiVersion: batch/v1
kind: Job
{{ include "book.metadata" (dict "root" . "suffix" "-shards") }}
spec:
  completionMode: Indexed
  completions: {{ .Values.shards }}
  parallelism: {{ .Values.parallelism }}
  backoffLimitPerIndex: 6
  # Two pods must never write one shard, so the next starts only when the last has gone.
  podReplacementPolicy: Failed
  {{- include "book.failurePolicy" . | nindent 2 }}
  template:
    {{- include "book.pod" . | nindent 4 }}
      automountServiceAccountToken: false
      containers:
        - name: build
          image: {{ .Values.image }}
          args:
            - book
            - build
            {{- range $flag, $value := omit .Values.book "file" }}
            - --{{ $flag }}={{ toJson $value | trimAll "\"" }}
            {{- end }}
            - --workers={{ .Values.workers }}
            - --table-mb={{ int .Values.tableMb }}
            - --shard-base=0
            - --shard=$(JOB_COMPLETION_INDEX)/{{ .Values.shards }}
            - --output={{ include "book.shardPrefix" . }}$(JOB_COMPLETION_INDEX)
          {{- include "book.container" (dict "cpu" .Values.workers "memory" (printf "%dMi" (add .Values.tableMb .Values.listMb))) | nindent 10 }}
