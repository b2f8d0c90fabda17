quick: true
inject: |
  app db '' 'volumes: [{name: d, persistentVolumeClaim: {claimName: data}}]'
ask: deploy/db
expect:
- culprit: PersistentVolumeClaim/data
  summary: ['not exist']
