{{/* Starts with a letter, as a Service's name must, and leaves room in a DNS label for a suffix such as "-headless". */}}
{{- define "fourcast.name" -}}
{{- $name := ternary .Release.Name (print "fourcast-" .Release.Name) (contains "fourcast" .Release.Name) -}}
{{- .Values.fullnameOverride | default $name | trunc 53 | trimSuffix "-" -}}
{{- end -}}

{{- define "fourcast.releaseLabels" -}}
app.kubernetes.io/name: fourcast
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{/* The component keeps the test pod out of the Services, the budget and the spread. */}}
{{- define "fourcast.selector" -}}
{{ include "fourcast.releaseLabels" . }}
app.kubernetes.io/component: server
{{- end -}}

{{- define "fourcast.labels" -}}
{{ include "fourcast.releaseLabels" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
{{- end -}}

{{/* An object's metadata. Takes `root`, and optionally `suffix`, `labels` and `annotations`. */}}
{{- define "fourcast.metadata" -}}
metadata:
  name: {{ print (include "fourcast.name" .root) (.suffix | default "") | quote }}
  namespace: {{ .root.Release.Namespace | quote }}
  labels:
    {{- merge (include "fourcast.labels" .root | fromYaml) (.labels | default dict) | toYaml | nindent 4 }}
  {{- with .annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end -}}

{{/* What the server's pods and the test pod have in common. */}}
{{- define "fourcast.podSpec" -}}
automountServiceAccountToken: false
{{- /* Else a Service named fourcast would put FOURCAST_PORT and the like among the service's own variables. */}}
enableServiceLinks: false
securityContext:
  {{- $restricted := dict "runAsNonRoot" true "seccompProfile" (dict "type" "RuntimeDefault") }}
  {{- merge $restricted .Values.podSecurityContext | toYaml | nindent 2 }}
{{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" "priorityClassName" }}
{{- with get $.Values $field }}
{{ dict $field . | toYaml }}
{{- end }}
{{- end }}
{{- end -}}

{{- define "fourcast.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
{{- end -}}

{{- define "fourcast.keysMount" -}}
- name: api-keys
  mountPath: /etc/fourcast
  readOnly: true
{{- end -}}

{{- define "fourcast.keysVolume" -}}
- name: api-keys
  secret:
    secretName: {{ .Values.apiKeys.existingSecret | quote }}
    items:
      - key: {{ .Values.apiKeys.secretKey | quote }}
        path: api-keys
{{- end -}}
