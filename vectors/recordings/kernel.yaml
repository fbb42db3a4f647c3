format: 1
topic: recordings
vectors:
  - id: recordings/text-poke
    about: >-
      The kernel turns a NOP into a jump, as a static key does. The same address runs before and
      after.
    rules: [REC-4]
    level: required
    needs: [threads, kernel-code]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches kernel release=6.0.0 nom-freq=10
      vmlinux at=0xffffffff81000000
        66 90                      # ffffffff81000000: nop
        90                         # ffffffff81000002: nop
        90                         # ffffffff81000003: nop
        90                         # ffffffff81000004: nop
      kernel-mmap at=0xffffffff81000000 offset=0xffffffff81000000 size=0x1000 name=[kernel.kallsyms]_text
      comm pid=5000000 name=one
      itrace-start time=0x1000 pid=5000000
      text-poke time=0x2000 pid=5000000 at=0xffffffff81000000 size=0x2
        66 90                      # the old bytes
        eb 01                      # the new ones, jmp ffffffff81000003
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 00 81 ff ff       # tip.pge ffffffff81000000
        7d 04 00 00 81 ff ff       # fup ffffffff81000004
        01                         # tip.pgd, no address
        19 00 21 00 00 00 00 00    # tsc 2100
        99 01                      # mode.exec 64-bit
        71 00 00 00 81 ff ff       # tip.pge ffffffff81000000
        7d 04 00 00 81 ff ff       # fup ffffffff81000004
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0xffffffff81000000
      insn ip=0xffffffff81000002
      insn ip=0xffffffff81000003
      insn ip=0xffffffff81000000
      insn ip=0xffffffff81000003

  - id: recordings/trampoline
    about: The kernel makes a trampoline. A KSYMBOL record gives its place, and a patch its bytes.
    rules: [REC-4]
    level: required
    needs: [threads, kernel-code]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches kernel release=6.0.0 nom-freq=10
      vmlinux at=0xffffffff81000000
        ff e0                      # ffffffff81000000: jmp rax
        90                         # ffffffff81000002: nop
      kernel-mmap at=0xffffffff81000000 offset=0xffffffff81000000 size=0x1000 name=[kernel.kallsyms]_text
      comm pid=5000000 name=one
      itrace-start time=0x1000 pid=5000000
      ksymbol time=0x1020 pid=5000000 at=0xffffffffa0000000 size=0x3 name=ftrace_trampoline
      text-poke time=0x1040 pid=5000000 at=0xffffffffa0000000
        90                         # ffffffffa0000000: nop
        ff e0                      # ffffffffa0000001: jmp rax
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 00 81 ff ff       # tip.pge ffffffff81000000
        6d 00 00 00 a0 ff ff       # tip ffffffffa0000000
        6d 02 00 00 81 ff ff       # tip ffffffff81000002
        7d 02 00 00 81 ff ff       # fup ffffffff81000002
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0xffffffff81000000
      insn ip=0xffffffffa0000000
      insn ip=0xffffffffa0000001

  - id: recordings/bpf
    about: The code of a BPF program is in the recording itself.
    rules: [REC-4]
    level: required
    needs: [threads, kernel-code]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches kernel release=6.0.0 nom-freq=10
      vmlinux at=0xffffffff81000000
        ff e0                      # ffffffff81000000: jmp rax
        90                         # ffffffff81000002: nop
      kernel-mmap at=0xffffffff81000000 offset=0xffffffff81000000 size=0x1000 name=[kernel.kallsyms]_text
      comm pid=5000000 name=one
      itrace-start time=0x1000 pid=5000000
      bpf time=0x1020 pid=5000000 at=0xffffffffa0000000 size=0x3 name=bpf_prog_0_filter
        90                         # ffffffffa0000000: nop
        ff e0                      # ffffffffa0000001: jmp rax
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 00 81 ff ff       # tip.pge ffffffff81000000
        6d 00 00 00 a0 ff ff       # tip ffffffffa0000000
        6d 02 00 00 81 ff ff       # tip ffffffff81000002
        7d 02 00 00 81 ff ff       # fup ffffffff81000002
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0xffffffff81000000
      insn ip=0xffffffffa0000000
      insn ip=0xffffffffa0000001

  - id: recordings/guest
    about: >-
      A guest's program lies at the same address as the host's. The instruction that enters the
      guest may be given to either.
    rules: [REC-5]
    level: required
    needs: [threads, kernel-code, guests]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches kernel guest=5000000 guest-tid=5000000 nom-freq=10
      kcore at=0xffffffff81000000
        0f 01 c3                   # ffffffff81000000: vmresume
        48 0f 07                   # ffffffff81000003: sysret
      file name=/bin/one build-id=1
        90                         # 0: nop
        0f 05                      # 1: syscall
      file guest name=/bin/two build-id=2
        31 c9                      # 0: xor ecx, ecx
        0f 05                      # 2: syscall
      kernel-mmap at=0xffffffff81000000 offset=0xffffffff81000000 size=0x1000 name=[kernel.kallsyms]_text
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 offset=0x1000 size=0x1000 name=/bin/one
      kernel-mmap guest at=0xffffffff81000000 offset=0xffffffff81000000 size=0x1000 name=[kernel.kallsyms]_text
      comm guest pid=5000001 name=two
      mmap guest pid=5000001 at=0x400000 offset=0x1000 size=0x1000 name=/bin/two
      switch-in time=0x800 guest pid=5000001
      itrace-start time=0x1000 pid=5000000
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 c8 23 01 00 00 00       # vmcs 123000
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 00 81 ff ff       # tip.pge ffffffff81000000
        02 43 01 06 00 00 00 00    # pip 6000, non-root
        6d 00 00 40 00 00 00       # tip 400000
        7d 02 00 40 00 00 00       # fup 400002
        02 43 00 05 00 00 00 00    # pip 5000
        6d 03 00 00 81 ff ff       # tip ffffffff81000003
        6d 00 00 40 00 00 00       # tip 400000
        7d 01 00 40 00 00 00       # fup 400001
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      maybe ip=0xffffffff81000000
      insn ip=0xffffffff81000003
      insn ip=0x400000
      thread pid=5000001 tid=5000001 guest=5000000
      maybe ip=0xffffffff81000000
      insn ip=0x400000
