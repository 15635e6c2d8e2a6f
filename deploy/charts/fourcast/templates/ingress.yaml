{{- define "fourcast.ingress" -}}
{{- $ingress := .root.Values.ingress -}}
apiVersion: networking.k8s.io/v1
kind: Ingress
{{ include "fourcast.metadata" . }}
spec:
  {{- with $ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with $ingress.tls }}
  tls:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  rules:
    {{- range $ingress.hosts }}
    - host: {{ quote . }}
      http:
        paths:
          {{- range $.paths }}
          - path: {{ . }}
            pathType: {{ $.pathType }}
            backend:
              service:
                name: {{ include "fourcast.name" $.root }}
                port:
                  name: {{ $.port }}
          {{- end }}
    {{- end }}
{{- end -}}

{{- if .Values.ingress.enabled }}
{{ include "fourcast.ingress" (dict "root" . "annotations" .Values.ingress.annotations "port" "http" "paths" (list "/") "pathType" "Prefix") }}
{{- if .Values.ingress.grpc.enabled }}
{{- $paths := list "/fourcast.v1.AnalysisService/" "/grpc.health.v1.Health/" "/grpc.reflection.v1.ServerReflection/" "/grpc.reflection.v1alpha.ServerReflection/" }}
---
{{- /* ingress-nginx refuses a dot in a Prefix path, and AWS's controller matches any other type only as a whole. */}}
{{- $pathType := .Values.ingress.grpc.pathType | default (eq .Values.ingress.className "alb" | ternary "Prefix" "ImplementationSpecific") }}
{{ include "fourcast.ingress" (dict "root" . "suffix" "-grpc" "annotations" .Values.ingress.grpc.annotations "port" "grpc" "paths" $paths "pathType" $pathType) }}
{{- end }}
{{- end }}
