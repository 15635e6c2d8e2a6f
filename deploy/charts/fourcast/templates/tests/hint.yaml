# Asks the release for a hint in a position with one winning move.
apiVersion: v1
kind: Pod
{{ include "fourcast.metadata" (dict "root" . "suffix" "-test" "labels" (dict "app.kubernetes.io/component" "test") "annotations" (dict "helm.sh/hook" "test" "helm.sh/hook-delete-policy" "before-hook-creation")) }}
spec:
  {{- include "fourcast.podSpec" . | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: hint
      image: {{ .Values.testImage }}
      command:
        - sh
        - -ec
        - |
          {{- if .Values.apiKeys.existingSecret }}
          key=$(grep -Ev '^[[:space:]]*(#|picture:|$)' /etc/fourcast/api-keys | head -n 1 | tr -d '[:space:]')
          {{- end }}
          answer=$(curl -sS -m 10 --retry 5 --retry-connrefused ${key:+--oauth2-bearer "$key"} "$URL/v1/hint?moves=112233")
          echo "$answer"
          echo "$answer" | grep -q '^{"move":{"name":"d1"'
      env:
        - name: URL
          value: http://{{ include "fourcast.name" . }}:{{ .Values.service.httpPort }}
      resources:
        requests: { cpu: 10m, memory: 32Mi }
        limits: { memory: 32Mi }
      {{- include "fourcast.containerSecurity" . | nindent 6 }}
  {{- if .Values.apiKeys.existingSecret }}
      volumeMounts:
        {{- include "fourcast.keysMount" . | nindent 8 }}
  volumes:
    {{- include "fourcast.keysVolume" . | nindent 4 }}
  {{- end }}
