# Reduced findings of `ptconform fuzz` in libipt 2.0.5. The expectations are the generator's.
format: 1
topic: found
vectors:
  - id: found/loop-of-one-jump
    about: A jump to itself must not be listed for ever.
    rules: [LOOP-3]
    level: required
    needs: [flow, errors]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          eb fe                    # 1000: jmp 0x1000
          66 66 90                 # 1002: nop
          ff e0                    # 1005: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      3d 05 10                     # fup ipbytes=1 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      loop ip=0x1000
      error
      gap

  - id: found/disable-at-conditional
    about: A TIP.PGD with no address binds to a conditional branch that leaves the filter range.
    rules: [EN-5, EN-13]
    level: recommended
    needs: [flow, filter]
    origin: fuzz
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          0f 84 fa 2f 00 00        # 1000: jz 0x4000
          ff e0                    # 1006: jmp rax
      - at: "0x4000"
        bytes: |
          ff e0                    # 4000: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      31 06 10                     # tip.pge ipbytes=1 ip=0x1006
      3d 06 10                     # fup ipbytes=1 ip=0x1006
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      disabled
      enabled ip=0x1006
      disabled ip=0x1006

  - id: found/bits-before-bad-byte
    about: TNT bits before a bad byte still prove their branches.
    rules: [PKT-GEN-2]
    level: required
    needs: [flow, errors]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          74 fe                    # 1000: jz 0x1000
          ff e0                    # 1002: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      0c                           # tnt outcomes=TN
      3d 02 10                     # fup ipbytes=1 ip=0x1002
      05 00 00 00 00 00 00 00 00 00 00 00 00 00 00 00  # (no packet starts here)
      00                           # (skipped)
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      insn ip=0x1000
      maybe ip=0x1002
      error
      gap

  - id: found/pwrx-wake-reason
    about: Each wake reason of a PWRX is reported.
    rules: [PKT-PWRX-2, DIS-37]
    level: recommended
    needs: [packets, power]
    origin: fuzz
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      02 22 00 5b                  # pwre hw=0 cstate=5 substate=11
      02 e2                        # exstop ipbit=1
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 03 08 00                  # cbr ratio=8
      02 a2 55 02 00 00 00         # pwrx last=5 deepest=5 wake=0x2
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      01                           # tip.pgd ipbytes=0
    packets: |
      psb offset=0x0 size=16
      mode.exec csl=1 csd=0 if=0 offset=0x10 size=2
      fup ipbytes=1 payload=0x1000 ip=0x1000 offset=0x12 size=3
      psbend offset=0x15 size=2
      pwre hw=0 cstate=5 substate=11 offset=0x17 size=4
      exstop ipbit=1 offset=0x1b size=2
      fup ipbytes=1 payload=0x1000 ip=0x1000 offset=0x1d size=3
      cbr ratio=8 offset=0x20 size=4
      pwrx last=5 deepest=5 wake=0x2 offset=0x24 size=7
      fup ipbytes=1 payload=0x1000 ip=0x1000 offset=0x2b size=3
      tip.pgd ipbytes=0 offset=0x2e size=1

  - id: found/uncompressed-return-pops
    about: A RET that has a TIP pops the return stack too.
    rules: [RET-5]
    level: recommended
    needs: [flow, ret-compression]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          e8 23 00 00 00           # 1000: call 0x1028
          ff e0                    # 1005: jmp rax
      - at: "0x1028"
        bytes: |
          e8 23 00 00 00           # 1028: call 0x1050
          ff e0                    # 102d: jmp rax
      - at: "0x1050"
        bytes: |
          90                       # 1050: nop
          c3                       # 1051: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      2d 51 10                     # tip ipbytes=1 ip=0x1051
      06                           # tnt outcomes=T
      3d 05 10                     # fup ipbytes=1 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      insn ip=0x1028
      insn ip=0x1050
      insn ip=0x1051
      insn ip=0x1051
      disabled ip=0x1005

  - id: found/cut-after-disable
    about: The trace ends inside a packet, and no byte past it may be read.
    rules: [END-1, EN-13]
    level: recommended
    needs: [flow, filter]
    origin: fuzz
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          0f 84 fa 2f 00 00        # 1000: jz 0x4000
          74 20                    # 1006: jz 0x1028
          90                       # 1008: nop
          ff e0                    # 1009: jmp rax
      - at: "0x1028"
        bytes: |
          ff e0                    # 1028: jmp rax
      - at: "0x4000"
        bytes: |
          ff e0                    # 4000: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      31 06 10                     # tip.pge ipbytes=1 ip=0x1006
      04                           # tnt outcomes=N
      02 82 02 82 02 82 02 82 02 82  # (a cut packet)
    flow: |
      mode.exec bits=64
      insn ip=0x1000
      disabled
      enabled ip=0x1006
      insn ip=0x1006
      maybe ip=0x1008
      maybe ip=0x1009
      error optional=1

  - id: found/pwre-hw-event
    about: The HW flag of a PWRE is bit 7.
    rules: [PKT-PWRE-2]
    level: recommended
    needs: [flow, power]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      02 22 80 00                  # pwre hw=1 cstate=0 substate=0
      02 e2                        # exstop ipbit=1
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 03 08 00                  # cbr ratio=8
      02 a2 00 01 00 00 00         # pwrx last=0 deepest=0 wake=0x1
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      pwre hw=1 cstate=0 substate=0
      exstop ipbit=1 ip=0x1000
      cbr ratio=8
      pwrx last=0 deepest=0 wake=0x1
      disabled ip=0x1000

  - id: found/last-ip-over-overflow
    about: An overflow leaves last IP as it was.
    rules: [IP-6]
    level: recommended
    needs: [flow, overflow]
    origin: fuzz
    image:
      - at: "0x401000"
        bytes: |
          ff e0                    # 401000: jmp rax
      - at: "0x401028"
        bytes: |
          90                       # 401028: nop
          ff e0                    # 401029: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      5d 00 10 40 00               # fup ipbytes=2 ip=0x401000
      02 23                        # psbend
      02 f3                        # ovf
      3d 28 10                     # fup ipbytes=1 ip=0x401028
      3d 29 10                     # fup ipbytes=1 ip=0x401029
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      maybe ip=0x401000
      ovf
      insn ip=0x401028
      disabled ip=0x401029

  - id: found/pip-before-overflow
    about: An overflow loses the TIP after a VM entry's PIP, and tracing starts again at a TIP.PGE.
    rules: [OVF-6]
    level: required
    needs: [flow, overflow, address-spaces, vmx]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          0f 01 c2                 # 1000: vmlaunch
          90                       # 1003: nop
          0f 05                    # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      02 43 01 05 00 00 00 00      # pip cr3=0x5000 nr=1
      02 f3                        # ovf
      02 43 00 06 00 00 00 00      # pip cr3=0x6000 nr=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1003
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      ovf
      enabled ip=0x1003
      insn ip=0x1003
      insn ip=0x1004
      disabled

  - id: found/loop-after-wrong-code
    about: A loop in wrong code gives an error, not a crash.
    rules: [LOOP-3]
    level: required
    needs: [flow, errors]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          eb fe                    # 1000: jmp 0x1000
          66 66 90                 # 1002: nop
          74 21                    # 1005: jz 0x1028
          ff e0                    # 1007: jmp rax
      - at: "0x1028"
        bytes: |
          ff e0                    # 1028: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      04                           # tnt outcomes=N
      3d 07 10                     # fup ipbytes=1 ip=0x1007
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      loop ip=0x1000
      error
      gap

  - id: found/enable-after-overflow
    about: A TIP.PGE after an overflow is rebuilt from the last IP before it.
    rules: [IP-6, EN-2]
    level: recommended
    needs: [flow, overflow]
    origin: fuzz
    image:
      - at: "0x401000"
        bytes: |
          ff e0                    # 401000: jmp rax
      - at: "0x401028"
        bytes: |
          ff e0                    # 401028: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      5d 00 10 40 00               # fup ipbytes=2 ip=0x401000
      02 23                        # psbend
      02 f3                        # ovf
      99 01                        # mode.exec csl=1 csd=0 if=0
      31 28 10                     # tip.pge ipbytes=1 ip=0x401028
      3d 28 10                     # fup ipbytes=1 ip=0x401028
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      maybe ip=0x401000
      ovf
      enabled ip=0x401028
      mode.exec bits=64
      disabled ip=0x401028

  - id: found/disable-after-overflow
    about: The FUPs after an overflow are rebuilt from the last IP before it.
    rules: [IP-6, EN-6]
    level: recommended
    needs: [flow, overflow]
    origin: fuzz
    image:
      - at: "0x401000"
        bytes: |
          ff e0                    # 401000: jmp rax
      - at: "0x401028"
        bytes: |
          ff e0                    # 401028: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      5d 00 10 40 00               # fup ipbytes=2 ip=0x401000
      02 23                        # psbend
      02 f3                        # ovf
      3d 28 10                     # fup ipbytes=1 ip=0x401028
      3d 28 10                     # fup ipbytes=1 ip=0x401028
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      maybe ip=0x401000
      ovf
      disabled ip=0x401028

  - id: found/damage-then-cut-psb
    about: A damaged trace ends with most of a PSB, and the search for one must not read past it.
    rules: [PSB-1, END-1]
    level: unspecified
    needs: [flow, filter]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          75 30                    # 1000: jnz 0x1032
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      5d 00 10 00 00               # fup ipbytes=2 ip=0x1000
      02 23                        # psbend
      81 89 89 89 89 89 63         # tip.pgd ipbytes=4 ip=0x638989898989
      40                           # tnt outcomes=NNNNN
      0c                           # tnt outcomes=TN
      11                           # tip.pge ipbytes=0
      82                           # tnt outcomes=NNNNNT
      02 82 82 02 11 00 00 00 63 63 63 3b 3b 3b 3b 3b  # (no packet starts here)
      3b 3b 3b 3b 3b 3b 3b 3b 82 02 32 28 02 82 02 82  # (skipped)
      02 82 08 11 02 82 02 82 02 82 02 82 02 82 02  # (skipped)
    flow: |
      mode.exec bits=64 if=0
      insn ip=0x1000
      disabled to=0x638989898989
      gap

  - id: found/skz84-after-overflow
    about: A corrupt TMA between an OVF and the TIP.PGE after it is skipped like any other.
    rules: [ERR-SKZ84, OVF-3]
    level: recommended
    needs: [flow, timing, overflow, skz84]
    origin: fuzz
    config: {cpu: "6/85", mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 1, cpuid-0x15.ebx: 100}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      19 a0 20 12 00 00 00 00      # tsc tsc=0x1220a0
      02 73 68 2e 00 00 f0 05      # tma, corrupt and one byte too long
      99 01                        # mode.exec csl=1 csd=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      ovf
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: found/psb-overflow-psb
    about: An overflow cuts a PSB+ off at once, and the next PSB follows. If the trace ends at a page boundary, that PSB starts one byte past a multiple of eight.
    rules: [PSB-1, PKT-PSB-1]
    level: required
    needs: [flow, timing, overflow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 f3                        # ovf
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 03 18 00                  # cbr ratio=24
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0
      31 00 10                     # tip.pge ipbytes=1 ip=0x1000
      01                           # tip.pgd ipbytes=0
      00 00 00                     # pad
    flow: |
      ovf
      time tsc=0x100000
      cbr ratio=24
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: found/bits-before-spoilt-psb
    about: A TIP.PGD stands inside a PSB+. The TNT before that PSB is intact, and both of its branches have run.
    rules: [PSB-8, END-5, INS-2]
    level: recommended
    needs: [flow]
    origin: fuzz
    image:
      - at: "0x1000"
        bytes: |
          74 04                    # 1000: jz 0x1006
          74 02                    # 1002: jz 0x1006
          ff e0                    # 1004: jmp rax
          ff e0                    # 1006: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0
      3d 00 10                     # fup ipbytes=1 ip=0x1000
      02 23                        # psbend
      08                           # tnt outcomes=NN
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0
      00                           # pad
      02 03 18 00                  # cbr ratio=24
      01                           # tip.pgd ipbytes=0
      3d 04 10                     # fup ipbytes=1 ip=0x1004
      02 23                        # psbend
    flow: |
      insn ip=0x1000
      insn ip=0x1002
      gap
