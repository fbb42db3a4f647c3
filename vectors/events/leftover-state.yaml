# An event must show nothing that the branch or event before it left behind.
format: 1
topic: events
vectors:
  - id: pairs/jump-then-exstop
    about: Execution pauses at the target of a jump. It keeps nothing of that jump.
    rules: [FUP-7]
    level: required
    needs: [flow, events, power]
    origin: rule
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 e2                        # exstop ipbit=1
      7d 10 10 00 00 00 00         # fup ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf00
      exstop ipbit=1 ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1012
      disabled

  - id: pairs/jump-then-cbr
    about: The frequency changes at the target of a jump. It keeps nothing of that jump.
    rules: [TIME-10]
    level: required
    needs: [flow, events]
    origin: rule
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 03 14 00                  # cbr ratio=20
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf00
      cbr ratio=20
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1012
      disabled

  - id: pairs/jump-then-block
    about: A PEBS record is made at the target of a jump. It keeps nothing of that jump.
    rules: [FUP-8]
    level: required
    needs: [flow, events, blocks]
    origin: rule
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 63 04                     # bbp sz=0 type=4
      0c 07 00 00 00 00 00 00 00   # bip id=1 payload=0x7
      02 b3                        # bep ipbit=1
      7d 10 10 00 00 00 00         # fup ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf00
      bip type=4 id=1 payload=7 ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1012
      disabled

  - id: pairs/jump-then-disable
    about: An interrupt at the target of a jump leaves the filter range, for an address of its own. It keeps nothing of that jump.
    rules: [EN-6, EN-5]
    level: required
    needs: [flow, events]
    origin: rule
    config:
      filter: ["0x0-0x1fff"]
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      7d 10 10 00 00 00 00         # fup ipbytes=3 ip=0x1010
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
    flow: |
      insn ip=0xf00
      disabled ip=0x1010 to=0x8000

  - id: pairs/jump-then-halt
    about: The core goes to sleep in C1, without MWAIT, at the target of a jump. It keeps nothing of that jump.
    rules: [PWR-1, FUP-7]
    level: required
    needs: [flow, events, power]
    origin: rule
    image:
      - at: "0xf00"
        bytes: |
          ff e0                    # f00: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          90                       # 1011: nop
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 0f 00 00 00 00         # fup ipbytes=3 ip=0xf00
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 22 00 00                  # pwre hw=0 cstate=0 substate=0
      02 e2                        # exstop ipbit=1
      7d 10 10 00 00 00 00         # fup ipbytes=3 ip=0x1010
      02 03 15 00                  # cbr 21
      02 a2 00 01 00 00 00         # pwrx last=0 deepest=0 wake=0x1
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf00
      pwre hw=0 cstate=0 substate=0
      exstop ipbit=1 ip=0x1010
      cbr ratio=21
      pwrx last=0 deepest=0 wake=1
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1012
      disabled

  - id: pairs/exit-then-exstop
    about: Execution pauses out of context. It keeps nothing of the jump that left the range.
    rules: [PWR-3, EN-3]
    level: required
    needs: [flow, events, power]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          0f 05                    # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      02 62                        # exstop ipbit=0
      71 10 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled to=0x8000
      exstop ipbit=0
      enabled ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      disabled

  - id: pairs/exit-then-wake
    about: The core wakes outside the filter range. It keeps nothing of the jump that left the range.
    rules: [PWR-2, EN-3, PWR-4]
    level: recommended
    needs: [flow, events, power]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          0f 05                    # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      02 a2 11 01 00 00 00         # pwrx last=1 deepest=1 wake=0x1
      71 10 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled to=0x8000
      pwrx last=1 deepest=1 wake=1
      enabled ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      disabled

  - id: pairs/exit-then-block
    about: A PEBS record is made out of context. It keeps nothing of the jump that left the range.
    rules: [BLK-5, EN-3]
    level: required
    needs: [flow, events, blocks]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          0f 05                    # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      02 63 04                     # bbp sz=0 type=4
      0c 07 00 00 00 00 00 00 00   # bip id=1 payload=0x7
      02 33                        # bep ipbit=0
      71 10 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled to=0x8000
      bip type=4 id=1 payload=7
      enabled ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      disabled

  - id: pairs/exit-then-event
    about: An interrupt is traced out of context. It keeps nothing of the jump that left the range.
    rules: [EVT-3, EN-3]
    level: required
    needs: [flow, events, event-trace]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          0f 05                    # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      71 10 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1010
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled to=0x8000
      cfe type=1 vector=32
      enabled ip=0x1010
      insn ip=0x1010
      insn ip=0x1011
      disabled

  - id: pairs/jump-then-ptwrite
    about: A PTWRITE is the target of a jump. Its event keeps nothing of that jump.
    rules: [PTW-1]
    level: required
    needs: [flow, events, ptwrite]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          f3 0f ae e0              # 1010: ptwrite eax
          0f 05                    # 1014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 12 09 00 00 00            # ptw ipbit=0 payloadbytes=0 payload=0x9
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1010
      ptw ipbit=0 payload=9
      insn ip=0x1014
      disabled

  - id: pairs/jump-then-not-taken
    about: A branch that is not taken is the target of a jump, and goes on to the instruction after it.
    rules: [INS-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          74 10                    # 1010: jz 0x1022
          90                       # 1012: nop
          0f 05                    # 1013: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      04                           # tnt outcomes=N
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1010
      insn ip=0x1012
      insn ip=0x1013
      disabled

  - id: pairs/two-events-while-off
    about: Two interrupts in a row are traced out of context. Both are reported.
    rules: [EVT-3, EN-3]
    level: required
    needs: [flow, events, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f 05                    # 1000: syscall
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      02 13 01 21                  # cfe ipbit=0 type=1 vector=33
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled
      cfe type=1 vector=32
      cfe type=1 vector=33
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: pairs/two-blocks-while-off
    about: Two PEBS records in a row are made out of context. Both are reported.
    rules: [BLK-5, EN-3]
    level: required
    needs: [flow, events, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f 05                    # 1000: syscall
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 63 04                     # bbp sz=0 type=4
      0c 07 00 00 00 00 00 00 00   # bip id=1 payload=0x7
      02 33                        # bep ipbit=0
      02 63 04                     # bbp sz=0 type=4
      0c 08 00 00 00 00 00 00 00   # bip id=1 payload=0x8
      02 33                        # bep ipbit=0
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      disabled
      bip type=4 id=1 payload=7
      bip type=4 id=1 payload=8
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled
