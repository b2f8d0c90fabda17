inject: |
  app worker '' 'runtimeClassName: sandboxed'
ask: deploy/worker
expect:
- culprit: RuntimeClass/sandboxed
  summary: ['not exist']
fix: {}
