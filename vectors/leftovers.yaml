# One event must not show what an earlier one left behind: a target, an item size, data, a state.
format: 1
vectors:
  - id: pebs/item-size-of-each-block
    about: Each block has its own item size, whatever the blocks around it have.
    rules: [PKT-BBP-1, BLK-5]
    level: required
    needs: [flow, events, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          90                       # 1002: nop
          90                       # 1003: nop
          90                       # 1004: nop
          90                       # 1005: nop
          90                       # 1006: nop
          0f 05                    # 1007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 63 81                     # bbp sz=1 type=1
      14 11 00 00 00               # bip id=2 payload=0x11
      02 63 04                     # bbp sz=0 type=4
      0c 22 00 00 00 00 00 00 00   # bip id=1 payload=0x22
      02 b3                        # bep ipbit=1
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      02 63 01                     # bbp sz=0 type=1
      14 33 00 00 00 33 00 00 00   # bip id=2 payload=0x3300000033
      02 63 84                     # bbp sz=1 type=4
      0c 44 00 00 00               # bip id=1 payload=0x44
      02 b3                        # bep ipbit=1
      7d 05 10 00 00 00 00         # fup ipbytes=3 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      bip type=1 id=2 payload=0x11 sz=1 ip=0x1001
      bip type=4 id=1 payload=0x22 sz=0 ip=0x1001
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1003
      insn ip=0x1004
      bip type=1 id=2 payload=0x3300000033 sz=0 ip=0x1005
      bip type=4 id=1 payload=0x44 sz=1 ip=0x1005
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1007
      disabled

  - id: stop/in-transaction
    about: Tracing stops inside a transaction. The WRMSR that restarts it cannot be part of one.
    rules: [STOP-1, EN-9, TSX-1]
    level: required
    needs: [flow, events, tsx, trace-stop]
    origin: rule
    config:
      stop: ["0x3000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 21                        # mode.tsx intx=1 abort=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
      02 83                        # stop
      99 20                        # mode.tsx intx=0 abort=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.tsx intx=1
      insn ip=0x1000
      insn ip=0x1001
      disabled to=0x3000
      stop
      mode.tsx intx=0
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: stop/then-sleep-out-of-range
    about: After a stop, software restarts tracing outside the filter range. The FUP of a sleep there starts no walk.
    rules: [STOP-1, EN-3, FUP-7]
    level: required
    needs: [flow, events, trace-stop, power]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
      stop: ["0x3000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
      - at: "0x1800"
        bytes: |
          90                       # 1800: nop
          0f 05                    # 1801: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
      02 83                        # stop
      02 e2                        # exstop ipbit=1
      7d 00 50 00 00 00 00         # fup ipbytes=3 ip=0x5000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 18 00 00 00 00         # tip.pge ipbytes=3 ip=0x1800
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled to=0x3000
      stop
      exstop ipbit=1 ip=0x5000
      enabled ip=0x1800
      insn ip=0x1800
      insn ip=0x1801
      disabled

  - id: event/evd-lost-in-overflow
    about: An overflow loses the CFE of an EVD. That EVD does not belong to a later event.
    rules: [OVF-6, EVT-1]
    level: required
    needs: [flow, events, overflow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          ff 20                    # 1002: jmp [rax]
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          90                       # 2001: nop
          90                       # 2002: nop
          90                       # 2003: nop
          f4                       # 2004: hlt
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      02 53 00 00 00 ad de 00 00 00 00  # evd type=0 payload=0xdead0000
      02 f3                        # ovf
      7d 00 20 00 00 00 00         # fup ipbytes=3 ip=0x2000
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      7d 04 20 00 00 00 00         # fup ipbytes=3 ip=0x2004
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      evd type=0 payload=0xdead0000 ip=0x1002 optional=1
      maybe ip=0x1002
      ovf
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      insn ip=0x2003
      cfe type=1 vector=32 ip=0x2004
      async ip=0x2004 to=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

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
      02 a2 00 01 00 00 00         # pwrx last=0 deepest=0 wake=0x1
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0xf00
      pwre hw=0 cstate=0 substate=0
      exstop ipbit=1 ip=0x1010
      pwrx last=0 deepest=0 wake=1
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1012
      disabled

  - id: mode/interrupt-flag-restated-after-overflow
    about: An overflow loses the FUP of an STI. The MODE.Exec after it repeats the new flag, which then holds.
    rules: [MODE-1, OVF-6]
    level: required
    needs: [flow, events, overflow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          fb                       # 1000: sti
          ff e0                    # 1001: jmp rax
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      99 05                        # mode.exec csl=1 csd=0 if=1
      02 f3                        # ovf
      99 05                        # mode.exec csl=1 csd=0 if=1
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      ovf
      enabled ip=0x2000
      mode.exec bits=64 if=1
      insn ip=0x2000
      insn ip=0x2001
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
    rules: [PWR-2, EN-3]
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

  - id: filter/exit-by-the-same-jump
    about: The same direct jump leaves the range five times in a row. Packets lie between, so that is no loop.
    rules: [EN-7, LOOP-6]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          e9 fb 6f 00 00           # 1000: jmp 0x8000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      disabled to=0x8000
      enabled ip=0x1000
      insn ip=0x1000
      disabled to=0x8000
      enabled ip=0x1000
      insn ip=0x1000
      disabled to=0x8000
      enabled ip=0x1000
      insn ip=0x1000
      disabled to=0x8000
      enabled ip=0x1000
      insn ip=0x1000
      disabled to=0x8000

  - id: stop/while-enabled-then-sleep
    about: A TraceStop with no TIP.PGD turns tracing off. The FUP of a sleep after the restart starts no walk.
    rules: [STOP-2, EN-3, FUP-7]
    level: recommended
    needs: [flow, events, trace-stop, power]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
      stop: ["0x3000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x1010"
        bytes: |
          90                       # 1010: nop
          ff e0                    # 1011: jmp rax
      - at: "0x1800"
        bytes: |
          90                       # 1800: nop
          0f 05                    # 1801: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 10 10 00 00 00 00         # tip ipbytes=3 ip=0x1010
      02 83                        # stop
      02 e2                        # exstop ipbit=1
      7d 00 50 00 00 00 00         # fup ipbytes=3 ip=0x5000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 18 00 00 00 00         # tip.pge ipbytes=3 ip=0x1800
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x1010
      maybe ip=0x1011
      disabled optional=1
      stop
      exstop ipbit=1 ip=0x5000
      enabled ip=0x1800
      insn ip=0x1800
      insn ip=0x1801
      disabled
