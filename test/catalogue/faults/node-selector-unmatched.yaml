quick: true
inject: |
  app trainer '' 'nodeSelector: {disk: nvme}'
ask: deploy/trainer
expect:
- culprit: Deployment/trainer
  summary: ['disk=nvme']
fix: {command: patch}
