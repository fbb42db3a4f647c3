# A trace buffer is filled up with PADs. The trace then ends in the middle of a compound event, but
# not at one of its packets.
format: 1
vectors:
  - id: end/padded-async-fup
    about: PADs fill the buffer after a FUP whose TIP never came.
    rules: [END-1, PKT-PAD-1, FUP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-mode-tsx
    about: PADs fill the buffer after a MODE.TSX whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-4]
    level: required
    needs: [flow, tsx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      99 21                        # mode.tsx intx=1 abort=0
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-mode-exec
    about: PADs fill the buffer after a MODE.Exec whose TIP never came.
    rules: [END-1, PKT-PAD-1, MODE-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      99 01                        # mode.exec csl=1 csd=0 if=0
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-ptw
    about: PADs fill the buffer after a PTW whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-6]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 92 05 00 00 00            # ptw ipbit=1 payloadbytes=0 payload=0x5
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      ptw ipbit=1 payload=5 optional=1
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-exstop
    about: PADs fill the buffer after an EXSTOP whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-7]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 e2                        # exstop ipbit=1
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      exstop ipbit=1 optional=1
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-bep
    about: PADs fill the buffer after a BEP whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-8]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 63 04                     # bbp sz=0 type=4
      02 b3                        # bep ipbit=1
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-cfe
    about: PADs fill the buffer after a CFE whose FUP never came.
    rules: [END-1, PKT-PAD-1, FUP-9]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 13 82 00                  # cfe ipbit=1 type=2 vector=0
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      cfe type=2 optional=1
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1

  - id: end/padded-psb
    about: PADs fill the buffer after a PSB whose PSBEND never came.
    rules: [END-1, PKT-PAD-1, PSB-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          f4                       # 1002: hlt
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      00 * 9                       # pad
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      maybe ip=0x1008
      error optional=1
