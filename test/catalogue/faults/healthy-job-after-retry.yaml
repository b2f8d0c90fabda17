inject: |
  volume; claim data "storageClassName: $NS"
  object Job flaky "spec: {template: {spec: $(spec "$(runs 'test -e /d/$NS || { touch /d/$NS; exit 1; }'), env: [{name: NS, value: '$(date +%s)'}], volumeMounts: [{name: d, mountPath: /d}]" 'restartPolicy: Never, volumes: [{name: d, persistentVolumeClaim: {claimName: data}}]')}}"
  k wait job/flaky --for=condition=Complete --timeout=200s
