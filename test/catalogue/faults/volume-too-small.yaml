inject: |
  volume; claim data "storageClassName: $NS" 5Gi
  app db '' 'volumes: [{name: d, persistentVolumeClaim: {claimName: data}}]'
ask: deploy/db
expect:
- culprit: PersistentVolumeClaim/data|PersistentVolume/.*
  summary: ['5Gi', '1Gi']
