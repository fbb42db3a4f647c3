format: 1
vectors:
  - id: branch/far-forms-amid-code
    about: >-
      Each far transfer takes a TIP and leaves the return stack alone. Code follows each, so that no
      decoder is on its path for the end of a section.
    rules: [INS-8, INS-9, RET-7]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff 18                        # 1000: call far [rax]
          ff 28                        # 1002: jmp far [rax]
          ca 08 00                     # 1004: retf 8
          cb                           # 1007: retf
          48 ca 08 00                  # 1008: retfq 8
          48 cb                        # 100c: retfq
          cf                           # 100e: iretd
          48 cf                        # 100f: iretq
          0f 05                        # 1011: syscall
          cc * 16                      # 1013: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 04 10 00 00 00 00         # fup 1004
      02 23                        # psbend
      6d 00 10 00 00 00 00         # tip 1000
      6d 07 10 00 00 00 00         # tip 1007
      6d 02 10 00 00 00 00         # tip 1002
      6d 0c 10 00 00 00 00         # tip 100c
      6d 08 10 00 00 00 00         # tip 1008
      6d 0f 10 00 00 00 00         # tip 100f
      6d 0e 10 00 00 00 00         # tip 100e
      6d 11 10 00 00 00 00         # tip 1011
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1004
      insn ip=0x1000
      insn ip=0x1007
      insn ip=0x1002
      insn ip=0x100c
      insn ip=0x1008
      insn ip=0x100f
      insn ip=0x100e
      insn ip=0x1011
      disabled

  - id: branch/far-return-with-immediate-32
    about: A far RET that pops arguments takes a TIP in 32-bit code too.
    rules: [INS-8]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          ca 08 00                     # 1000: retf 8
          66 ca 08 00                  # 1003: retfw 8
          0f 34                        # 1007: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      6d 00 10 00 00 00 00         # tip 1000
      6d 03 10 00 00 00 00         # tip 1003
      6d 03 10 00 00 00 00         # tip 1003
      6d 07 10 00 00 00 00         # tip 1007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1003
      insn ip=0x1007
      disabled

  - id: ret/far-jump-amid-code
    about: A far JMP pushes nothing, though it shares its opcode with the near CALL.
    rules: [RET-7]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00               # 1000: call 1007
          0f 05                        # 1005: syscall
          ff 28                        # 1007: jmp far [rax]
          f4                           # 1009: hlt
          c3                           # 100a: ret
          cc * 16                      # 100b: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      6d 0a 10 00 00 00 00         # tip 100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1007
      insn ip=0x100a
      insn ip=0x1005
      disabled

  - id: ret/far-call-amid-code
    about: A far CALL pushes nothing, though it shares its opcode with the near CALL.
    rules: [RET-7, DIS-12]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00               # 1000: call 1007
          0f 05                        # 1005: syscall
          ff 18                        # 1007: call far [rax]
          f4                           # 1009: hlt
          c3                           # 100a: ret
          cc * 16                      # 100b: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      6d 0a 10 00 00 00 00         # tip 100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1007
      insn ip=0x100a
      insn ip=0x1005
      disabled

  - id: ret/narrower-mode-keeps-bit-31
    about: >-
      A RET in 32-bit code goes to all 32 low bits of the address that a 64-bit CALL pushed, and to
      no more.
    rules: [RET-11]
    level: recommended
    needs: [flow, code32, ret-compression]
    origin: rule
    image:
      - at: "0x1a0401000"
        bytes: |
          e8 01 00 00 00               # 1a0401000: call 1a0401006
          f4                           # 1a0401005: hlt
          ff 28                        # 1a0401006: jmp far [rax]
      - at: "0xa0401005"
        bits: 32
        bytes: |
          0f 34                        # a0401005: sysenter
      - at: "0x402000"
        bits: 32
        bytes: |
          c3                           # 402000: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 a0 01 00         # fup 1a0401000
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      6d 00 20 40 00 00 00         # tip 402000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1a0401000
      insn ip=0x1a0401006
      mode.exec bits=32
      insn ip=0x402000
      insn ip=0xa0401005
      disabled
