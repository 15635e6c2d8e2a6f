{{/* A Kubernetes quantity (2, 1.5, 500m, 1G, 512Mi) as a plain number of cores or bytes. */}}
{{- define "fourcast.quantity" -}}
{{- $units := dict "" 1 "m" 0.001 "k" 1e3 "M" 1e6 "G" 1e9 "T" 1e12 "Ki" 1024 "Mi" 1048576 "Gi" 1073741824 "Ti" 1099511627776 -}}
{{- $unit := regexFind "[A-Za-z]+$" (toString .) -}}
{{- mulf (toString . | trimSuffix $unit | float64) (get $units $unit) -}}
{{- end -}}

{{- define "fourcast.workers" -}}
{{- $cpu := .Values.resources.limits.cpu | default .Values.resources.requests.cpu -}}
{{- .Values.engine.workers | default (include "fourcast.quantity" $cpu | ceil) | int -}}
{{- end -}}

{{/*
The service needs its table, its cache, twice the size of its books and 64 MiB for the rest. An eighth of the limit goes
to the cache. Three quarters go to the table, less 128 MiB and less the books. What is left goes to connections, at 32 KB
each: 24 in the process, and 8 for the kernel.
*/}}
{{- define "fourcast.memoryArgs" -}}
{{- $rest := 64 -}}
{{- $smallestTable := 32 -}}
{{- $connectionsPerMib := 32 -}}
{{- $limit := div (include "fourcast.quantity" .Values.resources.limits.memory | float64 | int64) 1048576 -}}
{{- /* `helm upgrade --reuse-values` brings no default for a value that the installed chart lacked. */ -}}
{{- $books := mul 2 (len (.Values.books.files | default list)) (.Values.books.fileMb | default 32 | int) -}}
{{- $table := .Values.engine.tableMb | default (sub (div (mul $limit 3) 4) (add 128 $books) | max $smallestTable) | int -}}
{{- $cache := dig "cacheMb" (div $limit 8) .Values.engine | int -}}
{{- $needed := add $table $cache $books $rest -}}
{{- if gt $needed $limit -}}
{{- fail (printf "resources.limits.memory is %d MiB, but a table of %d, a cache of %d, %d for books.files and %d for the rest need %d. Raise the limit, or lower engine.tableMb, engine.cacheMb or books.fileMb." $limit $table $cache $books $rest $needed) -}}
{{- end -}}
- --table-mb={{ $table }}
- --cache-mb={{ $cache }}
{{- if not (regexMatch "--max-connections|FOURCAST_MAX_CONNECTIONS" (toJson (list .Values.extraArgs .Values.extraEnv))) }}
- --max-connections={{ sub $limit $needed | max 1 | mul $connectionsPerMib | min 1000000 }}
{{- end }}
{{- end -}}
