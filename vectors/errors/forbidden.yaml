format: 1
topic: errors
vectors:
  - id: forbidden/mode-both-bits
    about: >-
      A MODE.Exec has both CS.L and CS.D. Decoding is right up to there, and again after a later
      PSB.
    rules: [PKT-MODE-3, END-2, PSB-7]
    level: required
    needs: [flow, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      99 03                        # mode.exec csl=1 csd=1 if=0
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/mode-both-bits-after-fup
    about: >-
      A MODE.Exec between a FUP and its TIP has both CS.L and CS.D. Decoding is right up to there,
      and again after a later PSB.
    rules: [PKT-MODE-3, FUP-16, END-2, PSB-7]
    level: required
    needs: [flow, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      99 03                        # mode.exec csl=1 csd=1 if=0
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/mode-both-bits-in-psb
    about: >-
      The MODE.Exec of a PSB+ has both CS.L and CS.D. Decoding is right up to there, and again after
      a later PSB.
    rules: [PKT-MODE-3, PSB-3, END-2, PSB-7]
    level: required
    needs: [flow, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 03                        # mode.exec csl=1 csd=1 if=0
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      02 23                        # psbend
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/mode-both-bits-before-deferred-tip
    about: >-
      A MODE.Exec before a held TIP has both CS.L and CS.D. Decoding is right up to there, and again
      after a later PSB.
    rules: [PKT-MODE-3, DEF-6, END-2, PSB-7]
    level: required
    needs: [flow, deferred-tip, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      0e                           # tnt outcomes=TT
      99 03                        # mode.exec csl=1 csd=1 if=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/abort-inside-transaction
    about: >-
      A MODE.TSX has both InTX and TXAbort. Decoding is right up to there, and again after a later
      PSB.
    rules: [PKT-MODE-4, END-2, PSB-7]
    level: required
    needs: [flow, tsx, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      99 23                        # mode.tsx intx=1 abort=1
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/abort-while-off
    about: >-
      A transaction aborts with a FUP although tracing is off. Decoding is right up to there, and
      again after a later PSB.
    rules: [TSX-2, END-2, PSB-7]
    level: required
    needs: [flow, tsx, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
      99 22                        # mode.tsx intx=0 abort=1
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      71 06 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/deferred-tip-without-address
    about: A held TIP has no address. Decoding is right up to there, and again after a later PSB.
    rules: [EN-12, DEF-2, END-2, PSB-7]
    level: required
    needs: [flow, deferred-tip, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      0e                           # tnt outcomes=TT
      0d                           # tip ipbytes=0
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/owned-fup-without-address
    about: >-
      The FUP of an EXSTOP has no address. Decoding is right up to there, and again after a later
      PSB.
    rules: [FUP-7, END-2, PSB-7]
    level: required
    needs: [flow, power, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 e2                        # exstop ipbit=1
      1d                           # fup ipbytes=0
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/two-pips
    about: >-
      Two PIPs wait for one far branch. Decoding is right up to there, and again after a later PSB.
    rules: [PIP-2, END-2, PSB-7]
    level: required
    needs: [flow, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      02 43 00 02 00 00 00 00      # pip cr3=0x2000 nr=0
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/two-vmcs
    about: >-
      Two VMCS packets wait for one VM entry. Decoding is right up to there, and again after a later
      PSB.
    rules: [VMCS-1, END-2, PSB-7]
    level: required
    needs: [flow, vmx, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          0f 01 c2                 # 1004: vmlaunch
          0f 05                    # 1007: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 c8 01 00 00 00 00         # vmcs pointer=0x1000
      02 c8 02 00 00 00 00         # vmcs pointer=0x2000
      6d 07 10 00 00 00 00         # tip ipbytes=3 ip=0x1007
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/two-fups-in-psb
    about: A PSB+ holds two FUPs. Decoding is right up to there, and again after a later PSB.
    rules: [PSB-5, END-2, PSB-7]
    level: required
    needs: [flow, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      02 23                        # psbend
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/pge-after-psb-while-on
    about: >-
      A TIP.PGE follows a PSB+ although tracing was on before it. Decoding is right up to there, and
      again after a later PSB.
    rules: [EN-12, ERR-BDM70, END-2, PSB-7]
    level: required
    needs: [flow, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      02 23                        # psbend
      71 06 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/psb-says-transaction
    about: >-
      A PSB+ says that a transaction is open, though none began. Decoding is right up to there, and
      again after a later PSB.
    rules: [PSB-3, TSX-1, END-2, PSB-7]
    level: required
    needs: [flow, tsx, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 20                        # mode.tsx intx=0 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 21                        # mode.tsx intx=1 abort=0
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      02 23                        # psbend
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/cfe-after-fup
    about: >-
      A CFE that is no SIPI stands between a FUP and its TIP. Decoding is right up to there, and
      again after a later PSB.
    rules: [FUP-1, EVT-3, END-2, PSB-7]
    level: required
    needs: [flow, event-trace, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/exstop-in-block-without-fup
    about: >-
      An EXSTOP inside a block never gets its FUP. Decoding is right up to there, and again after a
      later PSB.
    rules: [FUP-7, BLK-3, END-2, PSB-7]
    level: required
    needs: [flow, blocks, power, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 63 04                     # bbp sz=0 type=4
      02 e2                        # exstop ipbit=1
      02 33                        # bep ipbit=0
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/block-ended-by-cfe
    about: >-
      A CFE follows a block that has no BEP. Decoding is right up to there, and again after a later
      PSB.
    rules: [BLK-1, BLK-3, END-2, PSB-7]
    level: required
    needs: [flow, blocks, event-trace, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 63 04                     # bbp sz=0 type=4
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/block-ended-by-evd
    about: >-
      An EVD follows a block that has no BEP. Decoding is right up to there, and again after a later
      PSB.
    rules: [BLK-1, BLK-3, END-2, PSB-7]
    level: required
    needs: [flow, blocks, event-trace, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 63 04                     # bbp sz=0 type=4
      02 53 00 01 00 00 00 00 00 00 00  # evd type=0 payload=0x1
      02 13 01 0e                  # cfe ipbit=0 type=1 vector=14
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/block-ended-by-tip
    about: >-
      A TIP follows a block that has no BEP. Decoding is right up to there, and again after a later
      PSB.
    rules: [BLK-3, END-2, PSB-7]
    level: required
    needs: [flow, blocks, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 63 04                     # bbp sz=0 type=4
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/trig-without-fup
    about: A TRIG never gets its FUP. Decoding is right up to there, and again after a later PSB.
    rules: [FUP-14, END-2, PSB-7]
    level: recommended
    needs: [flow, trig, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      d9 c0 01 00 00               # trig ipbit=1 icntv=1 mult=0 trbv=0x1 icnt=0
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/trig-past-a-branch
    about: >-
      A TRIG counts instructions past a branch that has sent nothing. Decoding is right up to there,
      and again after a later PSB.
    rules: [TRIG-1, END-2, PSB-7]
    level: recommended
    needs: [flow, trig, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      d9 40 01 03 00               # trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=3
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/trig-behind-the-walk
    about: >-
      A TRIG counts to a place before an event that came earlier. Decoding is right up to there, and
      again after a later PSB.
    rules: [TRIG-1, END-2, PSB-7]
    level: recommended
    needs: [flow, trig, ptwrite, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          f3 0f ae e0              # 1004: ptwrite eax
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 12 01 00 00 00            # ptw ipbit=0 payloadbytes=0 payload=0x1
      d9 40 01 00 00               # trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=0
      6d 0a 10 00 00 00 00         # tip ipbytes=3 ip=0x100a
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled

  - id: forbidden/pge-while-on-without-ranges
    about: >-
      A TIP.PGE comes while tracing is on. With no filter range, ERR-SKL062 cannot be the cause.
      Decoding is right up to there, and again after a later PSB.
    rules: [EN-12, ERR-SKL062, END-2, PSB-7]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
          90                       # 3003: nop
          0f 05                    # 3004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      71 06 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 03 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3003
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      gap
      enabled ip=0x3003
      insn ip=0x3003
      insn ip=0x3004
      disabled
