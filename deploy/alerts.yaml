# Prometheus rules for "kubectl culprit watch --listen". Name this file in rule_files, or
# make it the spec of a PrometheusRule.
groups:
  - name: culprit
    rules:
      # The watch has already waited for a finding to last, so these two do not wait again.
      - alert: CulpritCriticalFinding
        expr: max by (cause, finding_namespace) (culprit_findings{severity="critical"}) > 0
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.cause }}{{ with $labels.finding_namespace }} in {{ . }}{{ end }}: nothing serves"
          description: 'Run: kubectl culprit {{ if match "^[a-z0-9]" $labels.finding_namespace }}-n {{ $labels.finding_namespace }}{{ else }}-A{{ end }}'
      - alert: CulpritFinding
        expr: max by (cause, finding_namespace) (culprit_findings{severity="warning"}) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.cause }}{{ with $labels.finding_namespace }} in {{ . }}{{ end }}: degraded"
          description: 'Run: kubectl culprit {{ if match "^[a-z0-9]" $labels.finding_namespace }}-n {{ $labels.finding_namespace }}{{ else }}-A{{ end }}'
      - alert: CulpritBlind
        expr: culprit_blind == 1 or time() - culprit_last_diagnosis_timestamp_seconds > 900
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: Culprit cannot read the cluster, so its silence means nothing
          description: Its log says why, on the last line of type "blind".
      - alert: CulpritAbsent
        expr: absent(culprit_blind)
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Culprit is not running, or is not scraped
          description: "Run: kubectl culprit -n culprit"
