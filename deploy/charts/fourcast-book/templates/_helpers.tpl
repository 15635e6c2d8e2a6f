{{/* Leaves room in a DNS label for "-shards" and a pod's index. */}}
{{- define "book.name" -}}
{{- .Release.Name | trunc 50 | trimSuffix "-" -}}
{{- end -}}

{{- define "book.labels" -}}
app.kubernetes.io/name: fourcast-book
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{/* An object's metadata. Takes `root` and `suffix`. */}}
{{- define "book.metadata" -}}
metadata:
  name: {{ print (include "book.name" .root) .suffix | quote }}
  namespace: {{ .root.Release.Namespace | quote }}
  labels:
    {{- include "book.labels" .root | nindent 4 }}
{{- end -}}

{{- define "book.claim" -}}
{{- .Values.volume.existingClaim | default (include "book.name" .) -}}
{{- end -}}

{{/* Where a shard is written, less its index. Builds of other books or sizes can share the volume. */}}
{{- define "book.shardPrefix" -}}
/books/{{ .Values.book.file }}.ply{{ .Values.book.ply }}.of{{ .Values.shards }}.
{{- end -}}

{{/* A pod that is evicted has not failed: its successor resumes from the partial file. */}}
{{- define "book.failurePolicy" -}}
podFailurePolicy:
  rules:
    - action: Ignore
      onPodConditions:
        - type: DisruptionTarget
          status: "True"
{{- end -}}

{{/* The start of both Jobs' pod templates. */}}
{{- define "book.pod" -}}
metadata:
  labels:
    {{- include "book.labels" . | nindent 4 }}
spec:
  restartPolicy: Never
  enableServiceLinks: false
  securityContext:
    {{- $restricted := dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault") }}
    {{- merge $restricted .Values.podSecurityContext | toYaml | nindent 4 }}
  {{- range $field, $value := pick .Values "imagePullSecrets" "nodeSelector" "tolerations" "priorityClassName" }}
  {{- with $value }}
  {{- dict $field . | toYaml | nindent 2 }}
  {{- end }}
  {{- end }}
  volumes:
    - name: books
      persistentVolumeClaim:
        claimName: {{ include "book.claim" . | quote }}
{{- end -}}

{{/* What every container has. Takes `cpu` and `memory`. */}}
{{- define "book.container" -}}
resources:
  requests: { cpu: {{ quote .cpu }}, memory: {{ quote .memory }} }
  limits: { memory: {{ quote .memory }} }
volumeMounts:
  - { name: books, mountPath: /books }
securityContext:
  { allowPrivilegeEscalation: false, readOnlyRootFilesystem: true, capabilities: { drop: [ALL] } }
{{- end -}}
