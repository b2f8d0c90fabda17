inject: |
  object Pod batch "spec: $(spec '' 'schedulingGates: [{name: example.com/quota}]')"
ask: pod/batch
expect:
- culprit: Pod/batch
  summary: ['example.com/quota']
