apiVersion: v1
kind: Service
{{ include "fourcast.metadata" (dict "root" . "annotations" .Values.service.annotations) }}
spec:
  type: {{ .Values.service.type }}
  {{- if ne .Values.service.type "ClusterIP" }}
  externalTrafficPolicy: {{ .Values.service.externalTrafficPolicy | default "Local" }}
  {{- end }}
  selector:
    {{- include "fourcast.selector" . | nindent 4 }}
  ports:
    - name: http
      port: {{ .Values.service.httpPort }}
      targetPort: http
      appProtocol: http
    - name: grpc
      port: {{ .Values.service.grpcPort }}
      targetPort: http
      appProtocol: kubernetes.io/h2c
---
# Its name resolves to every ready pod, so a gRPC client can balance its calls instead of staying on one pod.
apiVersion: v1
kind: Service
{{ include "fourcast.metadata" (dict "root" . "suffix" "-headless" "labels" (dict "app.kubernetes.io/component" "headless")) }}
spec:
  clusterIP: None
  selector:
    {{- include "fourcast.selector" . | nindent 4 }}
  ports:
    - name: grpc
      port: {{ .Values.listen.port }}
      targetPort: http
      appProtocol: kubernetes.io/h2c
    - name: metrics
      port: {{ .Values.listen.metricsPort }}
      targetPort: metrics
