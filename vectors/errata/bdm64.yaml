# BDM64: a wrong TNT bit or TIP just before a transaction aborts.
format: 1
topic: errata
vectors:
  - id: quirks/bdm64-bit-says-not-taken
    about: The bit says not taken, but the abort is at the branch's target.
    rules: [ERR-BDM64, DIS-31]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 03                      # 1000: jz 1005
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      99 21                      # mode.tsx in a transaction
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      04                         # tnt N
      99 22                      # mode.tsx aborted
      7d 05 10 00 00 00 00       # fup 1005
      6d 00 20 00 00 00 00       # tip 2000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      async ip=0x1005 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-bit-says-taken
    about: The bit says taken, but the abort is at the next instruction.
    rules: [ERR-BDM64, DIS-31]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 03                      # 1000: jz 1005
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      99 21                      # mode.tsx in a transaction
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      99 22                      # mode.tsx aborted
      7d 02 10 00 00 00 00       # fup 1002
      6d 00 20 00 00 00 00       # tip 2000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      async ip=0x1002 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-tip
    about: >-
      The TIP leads where the abort's address cannot be reached, so the jump went to that address.
    rules: [ERR-BDM64, DIS-31]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      99 21                      # mode.tsx in a transaction
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      6d 02 10 00 00 00 00       # tip 1002
      99 22                      # mode.tsx aborted
      7d 05 10 00 00 00 00       # fup 1005
      6d 00 20 00 00 00 00       # tip 2000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      async ip=0x1005 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-clean
    about: The abort's address can be reached from the target, so the instruction on the way ran.
    rules: [FUP-5, ERR-BDM64]
    level: required
    needs: [flow, tsx]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 03                      # 1000: jz 1005
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      99 21                      # mode.tsx in a transaction
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      99 22                      # mode.tsx aborted
      7d 06 10 00 00 00 00       # fup 1006
      6d 00 20 00 00 00 00       # tip 2000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1005
      async ip=0x1006 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-clean-tip
    about: The abort's address can be reached from the TIP's, so the instruction on the way ran.
    rules: [FUP-5, ERR-BDM64]
    level: required
    needs: [flow, tsx]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      99 21                      # mode.tsx in a transaction
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      6d 02 10 00 00 00 00       # tip 1002
      99 22                      # mode.tsx aborted
      7d 03 10 00 00 00 00       # fup 1003
      6d 00 20 00 00 00 00       # tip 2000
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1002
      async ip=0x1003 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-other-cpu
    about: >-
      On a processor without the erratum the trace is invalid: a decoder may reject it or carry on.
    rules: [ERR-BDM64, END-2, PSB-7]
    level: required
    needs: [flow, tsx, recovery]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          74 03                      # 1000: jz 1005
          90                         # 1002: nop
          ff e0                      # 1003: jmp rax
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
      - at: "0x8000"
        bytes: |
          ff e0                      # 8000: jmp rax
          0f 05                      # 8002: syscall
      - at: "0x9000"
        bytes: |
          90                         # 9000: nop
          74 01                      # 9001: jz 9004
          90                         # 9003: nop
          0f 05                      # 9004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      99 21                      # mode.tsx in a transaction
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      04                         # tnt N
      99 22                      # mode.tsx aborted
      7d 05 10 00 00 00 00       # fup 1005
      6d 00 20 00 00 00 00       # tip 2000
      01                         # tip.pgd, no address
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x1000
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/bdm64-indirect-call
    about: >-
      The TIP of a call leads where the abort cannot be reached, so the call went to its address.
    rules: [ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          ff d0                    # 1000: call rax
          90                       # 1002: nop
          ff e0                    # 1003: jmp rax
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      99 22                        # mode.tsx intx=0 abort=1
      7d 05 10 00 00 00 00         # fup ipbytes=3 ip=0x1005
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1005 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-return
    about: The TIP of a RET leads where the abort cannot be reached, so the RET went to its address.
    rules: [ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          c3                       # 1000: ret
          90                       # 1001: nop
          ff e0                    # 1002: jmp rax
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 01 10 00 00 00 00         # tip ipbytes=3 ip=0x1001
      99 22                        # mode.tsx intx=0 abort=1
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1004 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-compressed-return
    about: A compressed RET leads where the abort cannot be reached, so the RET went to its address.
    rules: [ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64, ret-compression]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00           # 1000: call 0x1007
          ff e0                    # 1005: jmp rax
          c3                       # 1007: ret
          90                       # 1008: nop
          ff e0                    # 1009: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      99 22                        # mode.tsx intx=0 abort=1
      7d 08 10 00 00 00 00         # fup ipbytes=3 ip=0x1008
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1007
      async ip=0x1008 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-after-deferred-tip
    about: A bit after a held TIP is wrong; the TIP still holds.
    rules: [ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64, deferred-tip]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          74 02                    # 1002: jz 0x1006
          ff e0                    # 1004: jmp rax
          90                       # 1006: nop
          ff e0                    # 1007: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      04                           # tnt outcomes=N
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      99 22                        # mode.tsx intx=0 abort=1
      7d 06 10 00 00 00 00         # fup ipbytes=3 ip=0x1006
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1002
      async ip=0x1006 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-into-missing-code
    about: The wrong TIP leads to an address with no code.
    rules: [ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          90                       # 1002: nop
          ff e0                    # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 50 00 00 00 00         # tip ipbytes=3 ip=0x5000
      99 22                        # mode.tsx intx=0 abort=1
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1002 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-into-a-loop
    about: The wrong TIP leads into a loop that the abort is not in.
    rules: [ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          eb fe                    # 1002: jmp 0x1002
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      99 22                        # mode.tsx intx=0 abort=1
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1004 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-through-a-jump
    about: The wrong TIP leads through a direct jump to a branch that would need a packet.
    rules: [ERR-BDM64]
    level: recommended
    needs: [flow, tsx, bdm64]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          eb 01                    # 1002: jmp 0x1005
          90                       # 1004: nop
          74 00                    # 1005: jz 0x1007
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      99 22                        # mode.tsx intx=0 abort=1
      7d 07 10 00 00 00 00         # fup ipbytes=3 ip=0x1007
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1007 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-clean-at-target
    about: The abort is at the TIP's own address.
    rules: [FUP-5, ERR-BDM64]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          90                       # 1002: nop
          ff e0                    # 1003: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      99 22                        # mode.tsx intx=0 abort=1
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1002 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-clean-behind-a-jump
    about: The abort's address is reached through a direct jump, so the instructions on the way ran.
    rules: [FUP-5, ERR-BDM64]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          90                       # 1002: nop
          eb 01                    # 1003: jmp 0x1006
          cc                       # 1005: int3
          90                       # 1006: nop
          ff e0                    # 1007: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      99 22                        # mode.tsx intx=0 abort=1
      7d 06 10 00 00 00 00         # fup ipbytes=3 ip=0x1006
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1003
      async ip=0x1006 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-clean-without-branch
    about: No branch came before the abort, so there is nothing to mend.
    rules: [FUP-5, ERR-BDM64]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          ff e0                    # 1002: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      99 22                        # mode.tsx intx=0 abort=1
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      async ip=0x1001 to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled

  - id: quirks/bdm64-clean-far-away
    about: The abort's address lies 200 instructions behind the TIP's, and they all ran.
    rules: [FUP-5, ERR-BDM64]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      cpu: "6/61"
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          90 * 201                 # 1002: nop
          ff e0                    # 10cb: jmp rax
      - at: "0x2000"
        bytes: |
          0f 05                    # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      99 22                        # mode.tsx intx=0 abort=1
      7d ca 10 00 00 00 00         # fup ipbytes=3 ip=0x10ca
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1002 * 200 + 1
      async ip=0x10ca to=0x2000 abort=1
      mode.tsx intx=0
      insn ip=0x2000
      disabled
