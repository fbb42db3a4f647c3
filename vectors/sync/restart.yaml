# The flow starts again without the usual TIP.PGD before it: after INIT, at a PSB that cuts a pair
# of packets, or after tracing ended during a gap.
format: 1
topic: sync
vectors:
  - id: restart/init
    about: >-
      After INIT, a FUP has no TIP, and the flow starts again at the TIP.PGE.
    rules: [FUP-19]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 05 10 00 00 00 00         # fup ipbytes=3 ip=0x1005
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      maybe ip=0x1004
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled

  - id: restart/init-then-interrupt
    about: >-
      The flow that starts after INIT is interrupted.
    rules: [FUP-19, FUP-3]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          ff e0                    # 5001: jmp rax
          90                       # 5003: nop
          0f 05                    # 5004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 05 10 00 00 00 00         # fup ipbytes=3 ip=0x1005
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      06                           # tnt outcomes=T
      7d 05 30 00 00 00 00         # fup ipbytes=3 ip=0x3005
      6d 03 50 00 00 00 00         # tip ipbytes=3 ip=0x5003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      maybe ip=0x1004
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      async ip=0x3005 to=0x5003
      insn ip=0x5003
      insn ip=0x5004
      disabled

  - id: restart/init-after-psb
    about: >-
      INIT comes just after a PSB+. The FUP of that PSB+ is no stale one, although a TIP.PGE
      follows soon.
    rules: [FUP-19, PSB-5]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 05 10 00 00 00 00         # fup ipbytes=3 ip=0x1005
      02 23                        # psbend
      7d 06 10 00 00 00 00         # fup ipbytes=3 ip=0x1006
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      maybe ip=0x1005
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled

  - id: restart/psb-for-deferred-tip
    about: >-
      A PSB stands in place of a deferred TIP, and decoding starts again at that very PSB.
    rules: [PSB-7, END-3]
    level: recommended
    needs: [flow, deferred-tip, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      0e                           # tnt outcomes=TT
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 30 00 00 00 00         # fup ipbytes=3 ip=0x3000
      02 23                        # psbend
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      maybe ip=0x1004
      maybe ip=0x1005
      maybe ip=0x1006
      error
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled

  - id: restart/psb-for-async-tip
    about: >-
      A PSB stands in place of the TIP after a FUP, and decoding starts again at that very
      PSB.
    rules: [FUP-18, PSB-7, END-3]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 05 10 00 00 00 00         # fup ipbytes=3 ip=0x1005
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 30 00 00 00 00         # fup ipbytes=3 ip=0x3000
      02 23                        # psbend
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      maybe ip=0x1004
      maybe ip=0x1005
      maybe ip=0x1006
      error optional=1
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled

  - id: restart/stop-in-gap-then-sleep
    about: >-
      The code contradicts the trace, and a TraceStop in the gap ends tracing. After a later
      PSB+ the core sleeps while tracing is still disabled.
    rules: [PSB-5, STOP-1]
    level: required
    needs: [flow, errors, recovery, trace-stop, power]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 e2                        # exstop ipbit=1
      7d 00 70 00 00 00 00         # fup ipbytes=3 ip=0x7000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap
      exstop ipbit=1 ip=0x7000
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled

  - id: restart/stop-in-gap-then-transaction
    about: >-
      The code contradicts the trace, and a TraceStop in the gap ends tracing. After a later
      PSB+ a transaction starts while tracing is still disabled.
    rules: [PSB-5, STOP-1]
    level: required
    needs: [flow, errors, recovery, trace-stop, tsx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 21                        # mode.tsx intx=1 abort=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap
      mode.tsx intx=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled

  - id: restart/stop-in-gap-then-event
    about: >-
      The code contradicts the trace, and a TraceStop in the gap ends tracing. After a later
      PSB+ an interrupt is traced while tracing is still disabled.
    rules: [PSB-5, STOP-1]
    level: required
    needs: [flow, errors, recovery, trace-stop, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 13 81 20                  # cfe ipbit=1 type=1 vector=32
      7d 00 70 00 00 00 00         # fup ipbytes=3 ip=0x7000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap
      cfe ipbit=1 type=1 vector=32 ip=0x7000
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled

  - id: restart/disable-in-gap-then-sleep
    about: >-
      The code contradicts the trace, and a TIP.PGD in the gap ends tracing. After a later
      PSB+ the core sleeps while tracing is still disabled.
    rules: [PSB-5]
    level: required
    needs: [flow, errors, recovery, power]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 e2                        # exstop ipbit=1
      7d 00 70 00 00 00 00         # fup ipbytes=3 ip=0x7000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap
      exstop ipbit=1 ip=0x7000
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled

  - id: restart/disable-in-gap-then-transaction
    about: >-
      The code contradicts the trace, and a TIP.PGD in the gap ends tracing. After a later
      PSB+ a transaction starts while tracing is still disabled.
    rules: [PSB-5]
    level: required
    needs: [flow, errors, recovery, tsx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 21                        # mode.tsx intx=1 abort=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap
      mode.tsx intx=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled

  - id: restart/disable-in-gap-then-event
    about: >-
      The code contradicts the trace, and a TIP.PGD in the gap ends tracing. After a later
      PSB+ an interrupt is traced while tracing is still disabled.
    rules: [PSB-5]
    level: required
    needs: [flow, errors, recovery, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          74 01                    # 3001: jz 0x3004
          f4                       # 3003: hlt
          90                       # 3004: nop
          0f 05                    # 3005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 13 81 20                  # cfe ipbit=1 type=1 vector=32
      7d 00 70 00 00 00 00         # fup ipbytes=3 ip=0x7000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap
      cfe ipbit=1 type=1 vector=32 ip=0x7000
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3004
      insn ip=0x3005
      disabled
