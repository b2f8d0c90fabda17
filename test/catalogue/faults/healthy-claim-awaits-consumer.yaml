inject: |
  object StorageClass "$NS" 'provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer'
  claim data "storageClassName: $NS"
