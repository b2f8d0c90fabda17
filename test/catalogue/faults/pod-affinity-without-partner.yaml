inject: |
  app web '' 'affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}]}}'
ask: deploy/web
expect:
- culprit: Deployment/web
  summary: ['affinity', 'app=cache']
