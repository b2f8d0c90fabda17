# For "promtool test rules".
rule_files: [../../../deploy/alerts.yaml]
tests:
  - name: findings
    interval: 1m
    input_series:
      - {series: 'culprit_findings{cause="oom-killed", severity="critical", finding_namespace="shop"}', values: 1 1 stale}
      - {series: 'culprit_findings{cause="node-down", severity="warning"}', values: 2 2 stale}
    alert_rule_test:
      - eval_time: 1m
        alertname: CulpritCriticalFinding
        exp_alerts:
          - exp_labels: {cause: oom-killed, finding_namespace: shop, severity: critical}
            exp_annotations: {summary: "oom-killed in shop: nothing serves", description: "Run: kubectl culprit -n shop"}
      - eval_time: 1m
        alertname: CulpritFinding
        exp_alerts:
          - exp_labels: {cause: node-down, severity: warning}
            exp_annotations: {summary: "node-down: degraded", description: "Run: kubectl culprit -A"}
      - {eval_time: 3m, alertname: CulpritCriticalFinding, exp_alerts: []}
  - name: blind, and then gone
    interval: 1m
    input_series:
      - {series: culprit_blind, values: 0 1 0 1 1 1 stale}
    alert_rule_test:
      - {eval_time: 4m, alertname: CulpritBlind, exp_alerts: []}
      - eval_time: 5m
        alertname: CulpritBlind
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Culprit cannot read the cluster, so its silence means nothing
              description: Its log says why, on the last line of type "blind".
      - {eval_time: 5m, alertname: CulpritAbsent, exp_alerts: []}
      - eval_time: 11m
        alertname: CulpritAbsent
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "Culprit is not running, or is not scraped", description: "Run: kubectl culprit -n culprit"}
