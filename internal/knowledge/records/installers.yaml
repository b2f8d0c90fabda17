# The packages that Kubernetes comes in, and Kubespray.
version: 1

records:
- id: package-repository-retired
  family: setup-refused
  summary: the machine uses Kubernetes' old package repositories, which were shut down in 2024
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'kubernetes-xenial (?:In)?Release.*(?:no longer has|does not have) a Release file|packages\.cloud\.google\.com/yum/repos/kubernetes-el7\S* .*404'
    source: apt, yum
    example: "E: The repository 'https://apt.kubernetes.io kubernetes-xenial Release' does not have a Release file."
    nearMiss: Hit:1 https://pkgs.k8s.io/core:/stable:/v1.31/deb InRelease
  - pattern: kubernetes-xenial (?:In)?Release\s+404
    source: apt
    example: Err:5 https://packages.cloud.google.com/apt kubernetes-xenial Release 404  Not Found
    nearMiss: Hit:5 https://packages.cloud.google.com/apt kubernetes-xenial InRelease
  fix:
  - Change to pkgs.k8s.io, which has a repository and a key for each minor version.

- id: package-key-expired
  family: setup-refused
  summary: the machine's copy of the key of Kubernetes' package repository has expired
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'EXPKEYSIG \w+ isv:kubernetes'
    source: apt
    example: 'The following signatures were invalid: EXPKEYSIG 234654DA9A296436 isv:kubernetes OBS Project'
    nearMiss: EXPKEYSIG 1A2B3C4D Example Packager
  fix:
  - Fetch Release.key from pkgs.k8s.io again, into the keyring that the source's signed-by names.

- id: package-key-missing
  family: setup-refused
  summary: the package repository's signature cannot be verified, as its GPG signing key is missing from the machine's keyring or has been replaced
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'NO_PUBKEY |repomd\.xml (?:GPG )?signature (?:could not be verified|verification error)'
    source: apt, yum
    example: >-
      The following signatures couldn't be verified because the public key is not available: NO_PUBKEY
      234654DA9A296436
    nearMiss: Reading package lists... Done
  fix:
  - Fetch the repository's current key into the keyring that its source names. For Kubernetes, use pkgs.k8s.io.

- id: package-repository-absent
  family: setup-refused
  summary: the machine's package lists have no {name}, as when Kubernetes' package repository is not set up
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Unable to locate package (?P<name>kube(?:adm|let|ctl))'
    source: apt
    example: 'E: Unable to locate package kubeadm'
    nearMiss: Setting up kubeadm
  - pattern: '(?:No match for argument:|No package) (?P<name>kube(?:adm|let|ctl))(?:\s|$)'
    source: dnf, yum
    example: 'No match for argument: kubeadm'
    nearMiss: 'Installing: kubeadm'
  fix:
  - Add the repository at pkgs.k8s.io for that minor version, and update the package lists.

- id: package-version-absent
  family: setup-refused
  summary: >-
    the machine's repository has no {name} {version}; pkgs.k8s.io has one for each minor version, and no -00 suffix
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Version ''(?P<version>[^'']+)'' for ''(?P<name>kube(?:adm|let|ctl))'' was not found'
    source: apt
    example: 'E: Version ''1.28.2-00'' for ''kubeadm'' was not found'
    nearMiss: Selected version '1.28.2-1.1' for 'kubeadm'
  fix:
  - Point the source at that minor version on pkgs.k8s.io, update the package lists, and use a version that is listed.
  next:
  - do: List them.
    onNode: true
    run: [apt-cache, madison, "{name}"]

- id: package-excluded
  family: setup-refused
  summary: the exclude line of the yum repository hides Kubernetes' packages
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'filtered out by exclude filtering for argument: kube'
    source: dnf
    example: 'All matches were filtered out by exclude filtering for argument: kubelet'
    nearMiss: exclude=kubelet kubeadm kubectl
  fix:
  - Add --disableexcludes=kubernetes, or with DNF 5 --setopt=disable_excludes=kubernetes.

- id: package-held
  family: setup-refused
  summary: the packages are on hold, so apt does not change them
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Held packages were changed and -y was used'
    source: apt
    example: 'E: Held packages were changed and -y was used without --allow-change-held-packages.'
    nearMiss: kubelet set on hold.
  fix:
  - If the change is meant, release them with apt-mark unhold, install, and hold them again.

- id: package-cni-version-differs
  family: setup-refused
  summary: this kubelet or kubeadm package needs kubernetes-cni {version}, and the package manager picks a newer one
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '(?:Depends: kubernetes-cni \(=|Requires: kubernetes-cni =) (?P<version>[\d.]+)'
    source: apt, yum
    example: 'kubelet : Depends: kubernetes-cni (= 0.6.0) but 0.7.5-00 is to be installed'
    nearMiss: Setting up kubernetes-cni (0.7.5-00)
  fix:
  - Name that version of kubernetes-cni in the same install command.

- id: package-source-malformed
  family: setup-refused
  summary: the line in apt's kubernetes.list is malformed, as when the command that wrote it was broken in pasting
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '(?:Malformed (?:entry|line) \d+ in (?:list file|source list)|is not known on line \d+ in source list) \S*kubernetes\S*\.list'
    source: apt
    example: 'E: Malformed entry 1 in list file /etc/apt/sources.list.d/kubernetes.list (Component)'
    nearMiss: tee /etc/apt/sources.list.d/kubernetes.list
  fix:
  - Write the entry again on one line. For pkgs.k8s.io it ends with a space and a slash.

- id: package-repository-path-wrong
  family: setup-refused
  summary: >-
    pkgs.k8s.io has no repository at that path, which must name a released minor version such as v1.31, with no patch
    number
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'k8s\.io/\S*stable:/(?:v\d+\.\d+\.\d+|v?|\d[\d.]*)/(?:deb|rpm).*(?:40[34]|not signed|Release file)'
    source: apt, yum
    example: 'E: Failed to fetch https://pkgs.k8s.io/core:/stable:/v1.30.1/deb/InRelease 403 Forbidden'
    nearMiss: Hit:1 https://pkgs.k8s.io/core:/stable:/v1.30/deb InRelease
  fix:
  - Correct the version in the source's URL and in the key's.

- id: package-keyring-folder-missing
  family: setup-refused
  summary: /etc/apt/keyrings does not exist on this older Debian or Ubuntu, so the repository's key is not saved
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '(?:can''t create|Failed to create the file) ''?/etc/apt/keyrings/\S+ No such file or directory'
    source: gpg
    example: 'gpg: can''t create ''/etc/apt/keyrings/kubernetes-apt-keyring.gpg'': No such file or directory'
    nearMiss: File '/etc/apt/keyrings/kubernetes-apt-keyring.gpg' exists.
  fix:
  - do: Make it, and fetch the key again.
    onNode: true
    run: [mkdir, -p, -m, "755", /etc/apt/keyrings]

- id: kubespray-ansible-unfit
  family: setup-refused
  summary: the installed Ansible is outside the range of versions that this Kubespray release supports
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: 'Ansible must be between \d|"assertion": "ansible_version\.\w+ is version'
    source: Kubespray
    example: Ansible must be between 2.16.4 and 2.17.0 exclusive - you have 2.17.14
    nearMiss: TASK [Check 2.16.4 <= Ansible version < 2.17.0]
  fix:
  - Install this release's requirements.txt in a virtual environment, and run ansible-playbook from there.

- id: kubespray-lacks-netaddr
  family: setup-refused
  summary: Python's netaddr library is not installed for the Python that runs Ansible on the control machine
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: 'filter requires python(?:-|''s )netaddr|required Python library \(netaddr\)'
    source: Ansible
    example: The ipaddr filter requires python-netaddr be installed on the ansible controller
    nearMiss: Successfully installed netaddr
  fix:
  - Install Kubespray's requirements.txt with the Python that ansible --version names.

- id: kubespray-ip-not-local
  family: setup-refused
  summary: the host's ip in Kubespray's inventory is on none of its interfaces, as with a public or floating address
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '"assertion": "[^"]*\bip\b[^"]* in ansible_all_ipv4_addresses'
    source: Kubespray
    example: '"assertion": "ip in ansible_all_ipv4_addresses",'
    nearMiss: TASK [Stop if ip var does not match local ips]
  fix:
  - Set ip to the machine's private address, and keep the public one in ansible_host.

- id: kubespray-etcd-count-even
  family: setup-refused
  summary: the etcd group of Kubespray's inventory has an even number of hosts, and must have an odd one
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: '"assertion": "groups[^"]*etcd[^"]*is not divisibleby 2'
    source: Kubespray
    example: '"assertion": "groups.etcd|length is not divisibleby 2",'
    nearMiss: TASK [Stop if even number of etcd hosts]
  fix:
  - List one, three or five hosts under etcd.

- id: kubespray-memory-short
  family: setup-refused
  summary: the machine has less memory than Kubespray's minimum for a control plane or a node
  culprit: node
  effect: fatal
  certain: true
  wordings:
  - pattern: '"assertion": "ansible_memtotal_mb >='
    source: Kubespray
    example: '"assertion": "ansible_memtotal_mb >= minimal_master_memory_mb",'
    nearMiss: '"ansible_memtotal_mb": 3900'
  fix:
  - Give it 2 GB or more. If it has that now, run with --flush-cache, as Ansible keeps old facts.

- id: ansible-cannot-log-in
  family: setup-refused
  summary: 'the host refuses Ansible''s SSH login: the user or the key is wrong'
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'Failed to connect to the host via ssh: .*Permission denied \(publickey[\w,-]*\)'
    source: Ansible
    example: 'Failed to connect to the host via ssh: Permission denied (publickey,password).'
    nearMiss: Connected to the host via ssh
  fix:
  - Set ansible_user and --private-key to a login that works with plain ssh from this machine.

- id: ansible-cannot-become-root
  family: setup-refused
  summary: sudo on the host asks for a password, and Ansible has none or a wrong one
  culprit: cluster
  effect: fatal
  certain: true
  wordings:
  - pattern: '(?:Missing|Incorrect) sudo password'
    source: Ansible
    example: 'fatal: [node1]: FAILED! => {"msg": "Missing sudo password"}'
    nearMiss: 'BECOME password:'
  fix:
  - Run the playbook with --become --ask-become-pass.

- id: ansible-finds-no-python
  family: setup-refused
  summary: the host has no Python at the path that Ansible uses
  culprit: node
  effect: fatal
  wordings:
  - pattern: 'module_std(?:out|err)": "[^"]*/python[\d.]*: (?:not found|No such file or directory)'
    source: Ansible
    example: '"module_stdout": "/bin/sh: 1: /usr/bin/python: not found"'
    nearMiss: '"discovered_interpreter_python": "/usr/bin/python3"'
  fix:
  - Install Python 3 there, and set ansible_python_interpreter to it.

- id: kubespray-version-unknown
  family: setup-refused
  summary: this Kubespray release has no checksum for version {version}, and so does not support it
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: '''dict object'' has no attribute ''(?P<version>v?\d+\.\d+\.\d+|v1\.\d+)'''
    source: Kubespray
    example:
    - 'The error was: ''dict object'' has no attribute ''v1.29.9'''
    - 'The error was: ''dict object'' has no attribute ''v1.31'''
    nearMiss: '''dict object'' has no attribute ''address'''
  fix:
  - Choose a version that its checksums file lists, written the same way, or use the Kubespray release that has it.

- id: kubespray-group-missing
  family: setup-refused
  summary: Kubespray's inventory has no hosts in group {group}, as when it is empty or still has an old name such as kube-master
  effect: fatal
  wordings:
  - pattern: 'failed: \[\S+\] \(item=(?P<group>kube[_-](?:control_plane|master|node))\)'
    source: Kubespray
    example: 'failed: [cp1] (item=kube_node) => {"assertion": "groups.get(item)"}'
    nearMiss: 'ok: [cp1] (item=kube_node)'
  - pattern: '''dict object'' has no attribute ''(?P<group>kube[_-](?:control_plane|master|node)|k8s[_-]cluster)'''
    source: Ansible
    example: '''dict object'' has no attribute ''kube_control_plane'''
    nearMiss: '''dict object'' has no attribute ''stdout'''
  fix:
  - 'Name the groups as this release''s sample inventory does: kube_control_plane, kube_node and etcd.'

- id: installer-finds-etcd-unhealthy
  family: etcd-member-failing
  summary: the installer's etcd does not become healthy, usually as a firewall blocks ports 2379 and 2380 between the members or a proxy is in the way
  depth: symptom
  wordings:
  - pattern: FAILED.*(?:etcd cluster (?:is|to be) healthy|etcdctl .*(?:cluster-health|endpoint .*health))|etcd cluster (?:is|to be) healthy.*FAILED
    source: Kubespray
    example: 'FAILED - RETRYING: Configure | Check if etcd cluster is healthy (3 retries left).'
    nearMiss: 'TASK [etcd : Configure | Check if etcd cluster is healthy]'
  next:
  - do: Read etcd's journal on each member.
    run: [journalctl, -u, etcd, -n, '100']
    onNode: true

- id: installer-finds-kubelet-down
  family: kubelet-start-failed
  summary: the installer waits for the kubelet, which does not stay up; its journal says why
  depth: symptom
  wordings:
  - pattern: 'FAILED - RETRYING: .{0,60}kubelet|Unable to (?:re)?start service kubelet'
    source: Ansible
    example: 'FAILED - RETRYING: wait for the kubelet to be up (5 retries left).'
    nearMiss: 'TASK [node : restart kubelet]'
  next:
  - do: Read the kubelet's journal.
    run: [journalctl, -u, kubelet, -n, '100']
    onNode: true

- id: ansible-facts-missing
  family: setup-refused
  summary: Ansible has no default IPv4 address for a host, usually as --limit skipped the gathering of its facts, or it has no default route
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'has no attribute .ansible_default_ipv4|.ansible_default_ipv4. is undefined'
    source: Ansible
    example: "'dict object' has no attribute 'ansible_default_ipv4'"
    nearMiss: 'ansible_default_ipv4: 10.0.0.4'
  fix:
  - Run Kubespray's facts.yml on all hosts before a run with --limit, and set ip for each host in the inventory.

- id: ansible-newer-than-playbook
  family: setup-refused
  summary: 'the installed Ansible version is too new for these playbooks, which use syntax that it has dropped'
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'is not a valid attribute for a (?:Task|Handler|HandlerTask)Include|ansible\.builtin\.include has been removed|Unsupported parameters for \((?:ansible\.legacy\.)?command\) module: warn'
    source: Ansible
    example:
    - 'ERROR! ''static'' is not a valid attribute for a TaskInclude'
    - 'ERROR! [DEPRECATED]: ansible.builtin.include has been removed.'
    - 'Unsupported parameters for (ansible.legacy.command) module: warn.'
    nearMiss: '''hots'' is not a valid attribute for a Play'
  fix:
  - 'Install the Ansible of the playbooks'' requirements.txt in a virtual environment, or move to a newer release of them.'

- id: ansible-lacks-collection
  family: setup-refused
  summary: 'Ansible does not know the module {name}, as its collection is not installed or this Ansible version is too old'
  culprit: cluster
  effect: fatal
  wordings:
  - pattern: 'couldn''t resolve module/action ''(?P<name>[\w.]+)'''
    source: Ansible
    example: 'ERROR! couldn''t resolve module/action ''community.general.modprobe''.'
    nearMiss: 'resolved module/action ''copy'''
  fix:
  - 'Install the playbooks'' requirements.txt with pip, and their requirements.yml with ansible-galaxy.'
