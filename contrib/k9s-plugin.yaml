# Copy into the plugins folder of k9s. Shift-Y ("why") diagnoses the selected object.
plugins:
  culprit:
    shortCut: Shift-Y
    description: Culprit
    scopes: [pods, deployments, statefulsets, daemonsets, jobs, cronjobs, services, ingresses, persistentvolumeclaims, nodes]
    command: env
    background: false
    args:
      - KUBECONFIG=$KUBECONFIG
      - sh
      - -c
      # The names are arguments of the script, so that the shell never reads them as code.
      - kubectl culprit "$@" 2>&1 | less
      - sh
      - $RESOURCE_NAME/$NAME
      - --namespace=$NAMESPACE
      - --context=$CONTEXT
