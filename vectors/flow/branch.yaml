format: 1
topic: flow
vectors:
  - id: branch/conditional-backward-64
    about: Short and near conditional branches have signed displacements in 64-bit code.
    rules: [INS-2, INS-19]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          75 fc                        # 401002: jnz 401000
          ff c9                        # 401004: dec ecx
          0f 8f f8 ff ff ff            # 401006: jg near 401004
          90                           # 40100c: nop
          e2 fd                        # 40100d: loop 40100c
          0f 05                        # 40100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      d4                           # tnt TNTNTN
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100f
      disabled to=0xffffffff81000040

  - id: branch/direct-jump-64
    about: Short and near jumps, forward and backward, use no packet in 64-bit code.
    rules: [INS-3, INS-19]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 05                        # 401000: jmp 401007
          e9 06 00 00 00               # 401002: jmp near 40100d
          90                           # 401007: nop
          eb f8                        # 401008: jmp 401002
          74 06                        # 40100a: jz 401012
          f4                           # 40100c: hlt
          e9 f8 ff ff ff               # 40100d: jmp near 40100a
          0f 05                        # 401012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401002
      insn ip=0x40100d
      insn ip=0x40100a
      insn ip=0x401012
      disabled to=0xffffffff81000040

  - id: branch/direct-call-64
    about: Direct calls, forward and backward, use no packet in 64-bit code. Each RET has a TIP.
    rules: [INS-4, INS-7, RET-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c3                           # 401001: ret
          e8 f9 ff ff ff               # 401002: call 401000
          e8 02 00 00 00               # 401007: call 40100e
          0f 05                        # 40100c: syscall
          01 d8                        # 40100e: add eax, ebx
          c3                           # 401010: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 02 10 40 00 00 00         # fup 401002
      02 23                        # psbend
      2d 07 10                     # tip 401007
      2d 0c 10                     # tip 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x40100e
      insn ip=0x401010
      insn ip=0x40100c
      disabled

  - id: branch/short-extremes-64
    about: One-byte displacements of +127 and -128 in 64-bit code.
    rules: [INS-19, INS-2, INS-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 7f                        # 401000: jmp 401081
          f4                           # 401002: hlt
          74 7f                        # 401003: jz 401084
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
          f4 * 121                     # 401008: hlt
          eb 80                        # 401081: jmp 401003
          f4                           # 401083: hlt
          75 80                        # 401084: jnz 401006
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401081
      insn ip=0x401003
      insn ip=0x401084
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: branch/indirect-jump-64
    about: Each operand form of ff /4 takes one TIP in 64-bit code.
    rules: [INS-5]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff 20                        # 401000: jmp [rax]
          f4                           # 401002: hlt
          ff 24 c5 00 20 40 00         # 401003: jmp [rax*8+402000]
          f4                           # 40100a: hlt
          ff 25 10 00 00 00            # 40100b: jmp [rip+10]
          f4                           # 401011: hlt
          ff 60 08                     # 401012: jmp [rax+8]
          f4                           # 401015: hlt
          ff a0 00 01 00 00            # 401016: jmp [rax+100]
          f4                           # 40101c: hlt
          ff 64 24 08                  # 40101d: jmp [rsp+8]
          f4                           # 401021: hlt
          ff e7                        # 401022: jmp rdi
          f4                           # 401024: hlt
          41 ff e3                     # 401025: jmp r11
          f4                           # 401028: hlt
          0f 05                        # 401029: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 03 10                     # tip 401003
      2d 0b 10                     # tip 40100b
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      2d 1d 10                     # tip 40101d
      2d 22 10                     # tip 401022
      2d 25 10                     # tip 401025
      2d 29 10                     # tip 401029
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100b
      insn ip=0x401012
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x401022
      insn ip=0x401025
      insn ip=0x401029
      disabled to=0xffffffff81000040

  - id: branch/indirect-call-64
    about: Each operand form of ff /2 takes one TIP in 64-bit code.
    rules: [INS-6]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff 10                        # 401000: call [rax]
          f4                           # 401002: hlt
          ff 14 c5 00 20 40 00         # 401003: call [rax*8+402000]
          f4                           # 40100a: hlt
          ff 15 10 00 00 00            # 40100b: call [rip+10]
          f4                           # 401011: hlt
          ff 50 08                     # 401012: call [rax+8]
          f4                           # 401015: hlt
          ff 90 00 01 00 00            # 401016: call [rax+100]
          f4                           # 40101c: hlt
          ff 54 24 08                  # 40101d: call [rsp+8]
          f4                           # 401021: hlt
          ff d7                        # 401022: call rdi
          f4                           # 401024: hlt
          41 ff d3                     # 401025: call r11
          f4                           # 401028: hlt
          0f 05                        # 401029: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 03 10                     # tip 401003
      2d 0b 10                     # tip 40100b
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      2d 1d 10                     # tip 40101d
      2d 22 10                     # tip 401022
      2d 25 10                     # tip 401025
      2d 29 10                     # tip 401029
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100b
      insn ip=0x401012
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x401022
      insn ip=0x401025
      insn ip=0x401029
      disabled to=0xffffffff81000040

  - id: branch/far-jump-indirect-64
    about: Each operand form of ff /5 takes one TIP in 64-bit code.
    rules: [INS-8]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff 28                        # 401000: jmp far [rax]
          f4                           # 401002: hlt
          ff 2c c5 00 20 40 00         # 401003: jmp far [rax*8+402000]
          f4                           # 40100a: hlt
          ff 2d 10 00 00 00            # 40100b: jmp far [rip+10]
          f4                           # 401011: hlt
          ff 68 08                     # 401012: jmp far [rax+8]
          f4                           # 401015: hlt
          ff a8 00 01 00 00            # 401016: jmp far [rax+100]
          f4                           # 40101c: hlt
          ff 6c 24 08                  # 40101d: jmp far [rsp+8]
          f4                           # 401021: hlt
          48 ff 28                     # 401022: rex.w jmp far [rax]
          f4                           # 401025: hlt
          0f 05                        # 401026: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 03 10                     # tip 401003
      2d 0b 10                     # tip 40100b
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      2d 1d 10                     # tip 40101d
      2d 22 10                     # tip 401022
      2d 26 10                     # tip 401026
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100b
      insn ip=0x401012
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x401022
      insn ip=0x401026
      disabled to=0xffffffff81000040

  - id: branch/far-call-indirect-64
    about: Each operand form of ff /3 takes one TIP in 64-bit code.
    rules: [INS-8]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 18                        # 401000: call far [rax]
          f4                           # 401002: hlt
          ff 1c c5 00 20 40 00         # 401003: call far [rax*8+402000]
          f4                           # 40100a: hlt
          ff 1d 10 00 00 00            # 40100b: call far [rip+10]
          f4                           # 401011: hlt
          ff 58 08                     # 401012: call far [rax+8]
          f4                           # 401015: hlt
          ff 98 00 01 00 00            # 401016: call far [rax+100]
          f4                           # 40101c: hlt
          ff 5c 24 08                  # 40101d: call far [rsp+8]
          f4                           # 401021: hlt
          48 ff 18                     # 401022: rex.w call far [rax]
          f4                           # 401025: hlt
          0f 05                        # 401026: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 0b 10                     # tip 40100b
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      2d 1d 10                     # tip 40101d
      2d 22 10                     # tip 401022
      2d 26 10                     # tip 401026
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100b
      insn ip=0x401012
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x401022
      insn ip=0x401026
      disabled

  - id: branch/ret-64
    about: RET takes one TIP in 64-bit code.
    rules: [INS-7]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          c3                           # 401009: ret
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          0f 05                        # 40100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 0b 10                     # tip 40100b
      2d 0f 10                     # tip 40100f
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      disabled to=0xffffffff81000040

  - id: branch/ret-immediate-64
    about: RET with an immediate takes one TIP in 64-bit code.
    rules: [INS-7]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          c2 08 00                     # 401009: ret 8
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          ff e0                        # 40100e: jmp rax
          f4                           # 401010: hlt
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0d 10                     # tip 40100d
      2d 11 10                     # tip 401011
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      disabled

  - id: branch/far-return-64
    about: A far RET takes one TIP in 64-bit code.
    rules: [INS-8]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          cb                           # 401009: retf
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          0f 05                        # 40100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 0b 10                     # tip 40100b
      2d 0f 10                     # tip 40100f
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      disabled to=0xffffffff81000040

  - id: branch/far-return-immediate-64
    about: A far RET with an immediate takes one TIP in 64-bit code.
    rules: [INS-8]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          ca 08 00                     # 401009: retf 8
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          ff e0                        # 40100e: jmp rax
          f4                           # 401010: hlt
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 0d 10                     # tip 40100d
      2d 11 10                     # tip 401011
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: branch/iret-64
    about: IRET takes one TIP in 64-bit code.
    rules: [INS-8]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          48 cf                        # 401009: iretq
          f4                           # 40100b: hlt
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 0c 10                     # tip 40100c
      2d 10 10                     # tip 401010
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401010
      disabled to=0xffffffff81000040

  - id: branch/sysenter-64
    about: SYSENTER takes one TIP in 64-bit code.
    rules: [INS-9]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          0f 34                        # 401009: sysenter
          f4                           # 40100b: hlt
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 0c 10                     # tip 40100c
      2d 10 10                     # tip 401010
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401010
      disabled to=0xffffffff81000040

  - id: branch/iretd-64
    about: IRET without REX.W takes one TIP in 64-bit code.
    rules: [INS-8]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          cf                           # 401009: iretd
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          0f 05                        # 40100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0b 10                     # tip 40100b
      2d 0f 10                     # tip 40100f
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      disabled

  - id: branch/syscall-64
    about: SYSCALL takes one TIP in 64-bit code.
    rules: [INS-9]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          0f 05                        # 401009: syscall
          f4                           # 40100b: hlt
          90                           # 40100c: nop
          ff e0                        # 40100d: jmp rax
          f4                           # 40100f: hlt
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 0c 10                     # tip 40100c
      2d 10 10                     # tip 401010
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x401010
      disabled to=0xffffffff81000040

  - id: branch/sysret-64
    about: SYSRET takes one TIP in 64-bit code.
    rules: [INS-9]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          48 0f 07                     # 401009: sysretq
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          ff e0                        # 40100e: jmp rax
          f4                           # 401010: hlt
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 0d 10                     # tip 40100d
      2d 11 10                     # tip 401011
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: branch/sysexit-64
    about: SYSEXIT takes one TIP in 64-bit code.
    rules: [INS-9]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          48 0f 35                     # 401009: sysexitq
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          ff e0                        # 40100e: jmp rax
          f4                           # 401010: hlt
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 0d 10                     # tip 40100d
      2d 11 10                     # tip 401011
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: branch/int3-64
    about: >-
      INT3 sends a FUP with its own address and a TIP in 64-bit code. Whether it is listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          cc                           # 401009: int3
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
          01 d8                        # 40100d: add eax, ebx
          48 cf                        # 40100f: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 09 10                     # fup 401009
      2d 0d 10                     # tip 40100d
      2d 0a 10                     # tip 40100a
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      maybe ip=0x401009
      async ip=0x401009 to=0x40100d optional=1
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x40100a
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: branch/int-n-64
    about: >-
      INT n sends a FUP with its own address and a TIP in 64-bit code. Whether it is listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          cd 80                        # 401009: int 80
          90                           # 40100b: nop
          0f 05                        # 40100c: syscall
          01 d8                        # 40100e: add eax, ebx
          48 cf                        # 401010: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 09 10                     # fup 401009
      2d 0e 10                     # tip 40100e
      2d 0b 10                     # tip 40100b
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      maybe ip=0x401009
      async ip=0x401009 to=0x40100e optional=1
      insn ip=0x40100e
      insn ip=0x401010
      insn ip=0x40100b
      insn ip=0x40100c
      disabled to=0xffffffff81000040

  - id: branch/int1-64
    about: >-
      INT1 sends a FUP with its own address and a TIP in 64-bit code. Whether it is listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          f1                           # 401009: int1
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
          01 d8                        # 40100d: add eax, ebx
          48 cf                        # 40100f: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 09 10                     # fup 401009
      2d 0d 10                     # tip 40100d
      2d 0a 10                     # tip 40100a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401009
      async ip=0x401009 to=0x40100d optional=1
      insn ip=0x40100d
      insn ip=0x40100f
      insn ip=0x40100a
      insn ip=0x40100b
      disabled

  - id: branch/lookalikes-64
    about: >-
      Instructions that share an opcode with a branch, or hold one in an operand, use no packet in
      64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 00                        # 401000: inc [rax]
          ff 08                        # 401002: dec [rax]
          ff 30                        # 401004: push [rax]
          0f 01 d0                     # 401006: xgetbv
          0f 01 c8                     # 401009: monitor
          0f 01 ca                     # 40100c: clac
          0f 01 f9                     # 40100f: rdtscp
          0f 01 00                     # 401012: sgdt [rax]
          0f 06                        # 401015: clts
          0f 31                        # 401017: rdtsc
          0f 44 c1                     # 401019: cmovz
          0f 94 c0                     # 40101c: setz al
          0f c3 00                     # 40101f: movnti
          0f c2 c1 00                  # 401022: cmpeqps
          0f e8 c1                     # 401026: psubsb
          0f e9 c1                     # 401029: psubsw
          0f eb c1                     # 40102c: por
          0f 74 c1                     # 40102f: pcmpeqb
          0f e3 c1                     # 401032: pavgw
          0f 38 05 c1                  # 401035: phsubw
          66 0f 38 34 c1               # 401039: pmovzxwq
          b0 c3                        # 40103e: mov al, c3
          e4 eb                        # 401040: in al, eb
          c9                           # 401042: leave
          74 01                        # 401043: jz 401046
          f4                           # 401045: hlt
          0f 05                        # 401046: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      insn ip=0x401017
      insn ip=0x401019
      insn ip=0x40101c
      insn ip=0x40101f
      insn ip=0x401022
      insn ip=0x401026
      insn ip=0x401029
      insn ip=0x40102c
      insn ip=0x40102f
      insn ip=0x401032
      insn ip=0x401035
      insn ip=0x401039
      insn ip=0x40103e
      insn ip=0x401040
      insn ip=0x401042
      insn ip=0x401043
      insn ip=0x401046
      disabled

  - id: branch/prefixed-64
    about: Hint, BND, NOTRACK and REP prefixes leave the class of a branch as it is in 64-bit code.
    rules: [INS-2, INS-3, INS-4, INS-5, INS-7]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          3e 74 01                     # 401000: jz 401004, hinted taken
          f4                           # 401003: hlt
          2e 75 f9                     # 401004: jnz 401000, hinted not taken
          f2 eb 01                     # 401007: bnd jmp 40100b
          f4                           # 40100a: hlt
          f2 e8 03 00 00 00            # 40100b: bnd call 401014
          3e ff e0                     # 401011: notrack jmp
          f3 c3                        # 401014: rep ret
          67 e3 01                     # 401016: jcxz 40101a, other address size
          f4                           # 401019: hlt
          0f 05                        # 40101a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0c                           # tnt TN
      2d 11 10                     # tip 401011
      2d 16 10                     # tip 401016
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100b
      insn ip=0x401014
      insn ip=0x401011
      insn ip=0x401016
      insn ip=0x40101a
      disabled to=0xffffffff81000040

  - id: branch/vmlaunch-64
    about: VMLAUNCH takes one TIP in 64-bit code. The VMM hides the PIP.
    rules: [INS-11]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c2                     # 401001: vmlaunch
          f4                           # 401004: hlt
          a1 11 22 33 44 55 66 00 00   # 401005: mov eax, [665544332211]
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 05 10                     # tip 401005
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401005
      insn ip=0x40100e
      insn ip=0x401010
      disabled

  - id: branch/vmresume-64
    about: VMRESUME takes one TIP in 64-bit code. The VMM hides the PIP.
    rules: [INS-11]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c3                     # 401001: vmresume
          f4                           # 401004: hlt
          a1 11 22 33 44 55 66 00 00   # 401005: mov eax, [665544332211]
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 05 10                     # tip 401005
      2d 10 10                     # tip 401010
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401005
      insn ip=0x40100e
      insn ip=0x401010
      disabled

  - id: branch/conditional-backward-32
    about: Short and near conditional branches have signed displacements in 32-bit code.
    rules: [INS-2, INS-19]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          ff c9                        # 401000: dec ecx
          75 fc                        # 401002: jnz 401000
          ff c9                        # 401004: dec ecx
          0f 8f f8 ff ff ff            # 401006: jg near 401004
          90                           # 40100c: nop
          e2 fd                        # 40100d: loop 40100c
          0f 34                        # 40100f: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      d4                           # tnt TNTNTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x40100f
      disabled

  - id: branch/direct-jump-32
    about: Short and near jumps, forward and backward, use no packet in 32-bit code.
    rules: [INS-3, INS-19]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          eb 05                        # 401000: jmp 401007
          e9 06 00 00 00               # 401002: jmp near 40100d
          90                           # 401007: nop
          eb f8                        # 401008: jmp 401002
          74 06                        # 40100a: jz 401012
          f4                           # 40100c: hlt
          e9 f8 ff ff ff               # 40100d: jmp near 40100a
          0f 34                        # 401012: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x401002
      insn ip=0x40100d
      insn ip=0x40100a
      insn ip=0x401012
      disabled

  - id: branch/direct-call-32
    about: Direct calls, forward and backward, use no packet in 32-bit code. Each RET has a TIP.
    rules: [INS-4, INS-7, RET-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          90                           # 401000: nop
          c3                           # 401001: ret
          e8 f9 ff ff ff               # 401002: call 401000
          e8 02 00 00 00               # 401007: call 40100e
          0f 34                        # 40100c: sysenter
          01 d8                        # 40100e: add eax, ebx
          c3                           # 401010: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 02 10 40 00               # fup 401002
      02 23                        # psbend
      2d 07 10                     # tip 401007
      2d 0c 10                     # tip 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x40100e
      insn ip=0x401010
      insn ip=0x40100c
      disabled

  - id: branch/short-extremes-32
    about: One-byte displacements of +127 and -128 in 32-bit code.
    rules: [INS-19, INS-2, INS-3]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          eb 7f                        # 401000: jmp 401081
          f4                           # 401002: hlt
          74 7f                        # 401003: jz 401084
          f4                           # 401005: hlt
          0f 34                        # 401006: sysenter
          f4 * 121                     # 401008: hlt
          eb 80                        # 401081: jmp 401003
          f4                           # 401083: hlt
          75 80                        # 401084: jnz 401006
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401081
      insn ip=0x401003
      insn ip=0x401084
      insn ip=0x401006
      disabled

  - id: branch/indirect-jump-32
    about: Each operand form of ff /4 takes one TIP in 32-bit code.
    rules: [INS-5]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          ff 20                        # 401000: jmp [eax]
          f4                           # 401002: hlt
          ff 24 85 00 20 40 00         # 401003: jmp [eax*4+402000]
          f4                           # 40100a: hlt
          ff 25 00 20 40 00            # 40100b: jmp [402000]
          f4                           # 401011: hlt
          ff 60 08                     # 401012: jmp [eax+8]
          f4                           # 401015: hlt
          ff a0 00 01 00 00            # 401016: jmp [eax+100]
          f4                           # 40101c: hlt
          ff 64 24 08                  # 40101d: jmp [esp+8]
          f4                           # 401021: hlt
          ff e7                        # 401022: jmp edi
          f4                           # 401024: hlt
          0f 34                        # 401025: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 0b 10                     # tip 40100b
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      2d 1d 10                     # tip 40101d
      2d 22 10                     # tip 401022
      2d 25 10                     # tip 401025
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100b
      insn ip=0x401012
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x401022
      insn ip=0x401025
      disabled

  - id: branch/indirect-call-32
    about: Each operand form of ff /2 takes one TIP in 32-bit code.
    rules: [INS-6]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          ff 10                        # 401000: call [eax]
          f4                           # 401002: hlt
          ff 14 85 00 20 40 00         # 401003: call [eax*4+402000]
          f4                           # 40100a: hlt
          ff 15 00 20 40 00            # 40100b: call [402000]
          f4                           # 401011: hlt
          ff 50 08                     # 401012: call [eax+8]
          f4                           # 401015: hlt
          ff 90 00 01 00 00            # 401016: call [eax+100]
          f4                           # 40101c: hlt
          ff 54 24 08                  # 40101d: call [esp+8]
          f4                           # 401021: hlt
          ff d7                        # 401022: call edi
          f4                           # 401024: hlt
          0f 34                        # 401025: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 0b 10                     # tip 40100b
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      2d 1d 10                     # tip 40101d
      2d 22 10                     # tip 401022
      2d 25 10                     # tip 401025
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100b
      insn ip=0x401012
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x401022
      insn ip=0x401025
      disabled

  - id: branch/far-jump-indirect-32
    about: Each operand form of ff /5 takes one TIP in 32-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          ff 28                        # 401000: jmp far [eax]
          f4                           # 401002: hlt
          ff 2c 85 00 20 40 00         # 401003: jmp far [eax*4+402000]
          f4                           # 40100a: hlt
          ff 2d 00 20 40 00            # 40100b: jmp far [402000]
          f4                           # 401011: hlt
          ff 68 08                     # 401012: jmp far [eax+8]
          f4                           # 401015: hlt
          ff a8 00 01 00 00            # 401016: jmp far [eax+100]
          f4                           # 40101c: hlt
          ff 6c 24 08                  # 40101d: jmp far [esp+8]
          f4                           # 401021: hlt
          0f 34                        # 401022: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 0b 10                     # tip 40100b
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      2d 1d 10                     # tip 40101d
      2d 22 10                     # tip 401022
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100b
      insn ip=0x401012
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x401022
      disabled

  - id: branch/far-call-indirect-32
    about: Each operand form of ff /3 takes one TIP in 32-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          ff 18                        # 401000: call far [eax]
          f4                           # 401002: hlt
          ff 1c 85 00 20 40 00         # 401003: call far [eax*4+402000]
          f4                           # 40100a: hlt
          ff 1d 00 20 40 00            # 40100b: call far [402000]
          f4                           # 401011: hlt
          ff 58 08                     # 401012: call far [eax+8]
          f4                           # 401015: hlt
          ff 98 00 01 00 00            # 401016: call far [eax+100]
          f4                           # 40101c: hlt
          ff 5c 24 08                  # 40101d: call far [esp+8]
          f4                           # 401021: hlt
          0f 34                        # 401022: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 0b 10                     # tip 40100b
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      2d 1d 10                     # tip 40101d
      2d 22 10                     # tip 401022
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100b
      insn ip=0x401012
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x401022
      disabled

  - id: branch/ret-32
    about: RET takes one TIP in 32-bit code.
    rules: [INS-7]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          c3                           # 401005: ret
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp eax
          f4                           # 40100a: hlt
          0f 34                        # 40100b: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 07 10                     # tip 401007
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: branch/ret-immediate-32
    about: RET with an immediate takes one TIP in 32-bit code.
    rules: [INS-7]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          c2 08 00                     # 401005: ret 8
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp eax
          f4                           # 40100c: hlt
          0f 34                        # 40100d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: branch/far-return-32
    about: A far RET takes one TIP in 32-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          cb                           # 401005: retf
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp eax
          f4                           # 40100a: hlt
          0f 34                        # 40100b: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 07 10                     # tip 401007
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: branch/far-return-immediate-32
    about: A far RET with an immediate takes one TIP in 32-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          ca 08 00                     # 401005: retf 8
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp eax
          f4                           # 40100c: hlt
          0f 34                        # 40100d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: branch/iret-32
    about: IRET takes one TIP in 32-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          cf                           # 401005: iret
          f4                           # 401006: hlt
          90                           # 401007: nop
          ff e0                        # 401008: jmp eax
          f4                           # 40100a: hlt
          0f 34                        # 40100b: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 07 10                     # tip 401007
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: branch/sysenter-32
    about: SYSENTER takes one TIP in 32-bit code.
    rules: [INS-9]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          0f 34                        # 401005: sysenter
          f4                           # 401007: hlt
          90                           # 401008: nop
          ff e0                        # 401009: jmp eax
          f4                           # 40100b: hlt
          0f 34                        # 40100c: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 08 10                     # tip 401008
      2d 0c 10                     # tip 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: branch/far-jump-direct-32
    about: A far JMP with an immediate target takes one TIP in 32-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          ea 0d 10 40 00 08 00         # 401005: jmp 8:40100d
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          ff e0                        # 40100e: jmp eax
          f4                           # 401010: hlt
          0f 34                        # 401011: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 0d 10                     # tip 40100d
      2d 11 10                     # tip 401011
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      disabled

  - id: branch/far-call-direct-32
    about: A far CALL with an immediate target takes one TIP in 32-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          9a 0d 10 40 00 08 00         # 401005: call 8:40100d
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          ff e0                        # 40100e: jmp eax
          f4                           # 401010: hlt
          0f 34                        # 401011: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 0d 10                     # tip 40100d
      2d 11 10                     # tip 401011
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      disabled

  - id: branch/sysexit-32
    about: SYSEXIT takes one TIP in 32-bit code.
    rules: [INS-9]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          0f 35                        # 401005: sysexit
          f4                           # 401007: hlt
          90                           # 401008: nop
          ff e0                        # 401009: jmp eax
          f4                           # 40100b: hlt
          0f 34                        # 40100c: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 08 10                     # tip 401008
      2d 0c 10                     # tip 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: branch/int3-32
    about: >-
      INT3 sends a FUP with its own address and a TIP in 32-bit code. Whether it is listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          cc                           # 401005: int3
          90                           # 401006: nop
          0f 34                        # 401007: sysenter
          01 d8                        # 401009: add eax, ebx
          cf                           # 40100b: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      3d 05 10                     # fup 401005
      2d 09 10                     # tip 401009
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401005
      async ip=0x401005 to=0x401009 optional=1
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x401006
      insn ip=0x401007
      disabled

  - id: branch/int-n-32
    about: >-
      INT n sends a FUP with its own address and a TIP in 32-bit code. Whether it is listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          cd 80                        # 401005: int 80
          90                           # 401007: nop
          0f 34                        # 401008: sysenter
          01 d8                        # 40100a: add eax, ebx
          cf                           # 40100c: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      3d 05 10                     # fup 401005
      2d 0a 10                     # tip 40100a
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401005
      async ip=0x401005 to=0x40100a optional=1
      insn ip=0x40100a
      insn ip=0x40100c
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: branch/int1-32
    about: >-
      INT1 sends a FUP with its own address and a TIP in 32-bit code. Whether it is listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          f1                           # 401005: int1
          90                           # 401006: nop
          0f 34                        # 401007: sysenter
          01 d8                        # 401009: add eax, ebx
          cf                           # 40100b: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      3d 05 10                     # fup 401005
      2d 09 10                     # tip 401009
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401005
      async ip=0x401005 to=0x401009 optional=1
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x401006
      insn ip=0x401007
      disabled

  - id: branch/into-32
    about: >-
      INTO with OF set sends a FUP with its own address and a TIP in 32-bit code. Whether it is
      listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          ce                           # 401005: into
          90                           # 401006: nop
          0f 34                        # 401007: sysenter
          01 d8                        # 401009: add eax, ebx
          cf                           # 40100b: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      3d 05 10                     # fup 401005
      2d 09 10                     # tip 401009
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401005
      async ip=0x401005 to=0x401009 optional=1
      insn ip=0x401009
      insn ip=0x40100b
      insn ip=0x401006
      insn ip=0x401007
      disabled

  - id: branch/lookalikes-32
    about: >-
      Instructions that share an opcode with a branch, or hold one in an operand, use no packet in
      32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          ff 00                        # 401000: inc [eax]
          ff 08                        # 401002: dec [eax]
          ff 30                        # 401004: push [eax]
          0f 01 d0                     # 401006: xgetbv
          0f 01 c8                     # 401009: monitor
          0f 01 ca                     # 40100c: clac
          0f 01 f9                     # 40100f: rdtscp
          0f 01 00                     # 401012: sgdt [eax]
          0f 06                        # 401015: clts
          0f 31                        # 401017: rdtsc
          0f 44 c1                     # 401019: cmovz
          0f 94 c0                     # 40101c: setz al
          0f c3 00                     # 40101f: movnti
          0f c2 c1 00                  # 401022: cmpeqps
          0f e8 c1                     # 401026: psubsb
          0f e9 c1                     # 401029: psubsw
          0f eb c1                     # 40102c: por
          0f 74 c1                     # 40102f: pcmpeqb
          0f e3 c1                     # 401032: pavgw
          0f 38 05 c1                  # 401035: phsubw
          66 0f 38 34 c1               # 401039: pmovzxwq
          b0 c3                        # 40103e: mov al, c3
          e4 eb                        # 401040: in al, eb
          c9                           # 401042: leave
          74 01                        # 401043: jz 401046
          f4                           # 401045: hlt
          0f 34                        # 401046: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401015
      insn ip=0x401017
      insn ip=0x401019
      insn ip=0x40101c
      insn ip=0x40101f
      insn ip=0x401022
      insn ip=0x401026
      insn ip=0x401029
      insn ip=0x40102c
      insn ip=0x40102f
      insn ip=0x401032
      insn ip=0x401035
      insn ip=0x401039
      insn ip=0x40103e
      insn ip=0x401040
      insn ip=0x401042
      insn ip=0x401043
      insn ip=0x401046
      disabled

  - id: branch/prefixed-32
    about: Hint, BND, NOTRACK and REP prefixes leave the class of a branch as it is in 32-bit code.
    rules: [INS-2, INS-3, INS-4, INS-5, INS-7]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          3e 74 01                     # 401000: jz 401004, hinted taken
          f4                           # 401003: hlt
          2e 75 f9                     # 401004: jnz 401000, hinted not taken
          f2 eb 01                     # 401007: bnd jmp 40100b
          f4                           # 40100a: hlt
          f2 e8 03 00 00 00            # 40100b: bnd call 401014
          3e ff e0                     # 401011: notrack jmp
          f3 c3                        # 401014: rep ret
          67 e3 01                     # 401016: jcxz 40101a, other address size
          f4                           # 401019: hlt
          0f 34                        # 40101a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      0c                           # tnt TN
      2d 11 10                     # tip 401011
      2d 16 10                     # tip 401016
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x40100b
      insn ip=0x401014
      insn ip=0x401011
      insn ip=0x401016
      insn ip=0x40101a
      disabled

  - id: branch/vmlaunch-32
    about: VMLAUNCH takes one TIP in 32-bit code. The VMM hides the PIP.
    rules: [INS-11]
    level: required
    needs: [flow, code32, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          90                           # 401000: nop
          0f 01 c2                     # 401001: vmlaunch
          f4                           # 401004: hlt
          a1 11 22 33 44               # 401005: mov eax, [44332211]
          ff e0                        # 40100a: jmp eax
          0f 34                        # 40100c: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 05 10                     # tip 401005
      2d 0c 10                     # tip 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401005
      insn ip=0x40100a
      insn ip=0x40100c
      disabled

  - id: branch/vmresume-32
    about: VMRESUME takes one TIP in 32-bit code. The VMM hides the PIP.
    rules: [INS-11]
    level: required
    needs: [flow, code32, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          90                           # 401000: nop
          0f 01 c3                     # 401001: vmresume
          f4                           # 401004: hlt
          a1 11 22 33 44               # 401005: mov eax, [44332211]
          ff e0                        # 40100a: jmp eax
          0f 34                        # 40100c: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      2d 05 10                     # tip 401005
      2d 0c 10                     # tip 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401005
      insn ip=0x40100a
      insn ip=0x40100c
      disabled

  - id: branch/operand-size-32
    about: An operand-size prefix changes the width of a near displacement in 32-bit code.
    rules: [INS-19, INS-2, INS-3, INS-4]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 34                        # 1000: sysenter
          66 e9 01 00                  # 1002: jmp 1007
          f4                           # 1006: hlt
          66 0f 84 f6 ff               # 1007: jz 1002
          66 0f 85 01 00               # 100c: jnz 1012
          f4                           # 1011: hlt
          66 e8 ea ff                  # 1012: call 1000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 02 10 00 00               # fup 1002
      02 23                        # psbend
      0a                           # tnt NT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1002
      insn ip=0x1007
      insn ip=0x100c
      insn ip=0x1012
      insn ip=0x1000
      disabled

  - id: branch/conditional-backward-16
    about: Short and near conditional branches have signed displacements in 16-bit code.
    rules: [INS-2, INS-19]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          ff c9                        # 1000: dec cx
          75 fc                        # 1002: jnz 1000
          ff c9                        # 1004: dec cx
          0f 8f fa ff                  # 1006: jg near 1004
          90                           # 100a: nop
          e2 fd                        # 100b: loop 100a
          0f 34                        # 100d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      d4                           # tnt TNTNTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x100a
      insn ip=0x100b
      insn ip=0x100a
      insn ip=0x100b
      insn ip=0x100d
      disabled

  - id: branch/direct-jump-16
    about: Short and near jumps, forward and backward, use no packet in 16-bit code.
    rules: [INS-3, INS-19]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          eb 03                        # 1000: jmp 1005
          e9 06 00                     # 1002: jmp near 100b
          90                           # 1005: nop
          eb fa                        # 1006: jmp 1002
          74 04                        # 1008: jz 100e
          f4                           # 100a: hlt
          e9 fa ff                     # 100b: jmp near 1008
          0f 34                        # 100e: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1002
      insn ip=0x100b
      insn ip=0x1008
      insn ip=0x100e
      disabled

  - id: branch/direct-call-16
    about: Direct calls, forward and backward, use no packet in 16-bit code. Each RET has a TIP.
    rules: [INS-4, INS-7, RET-1]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          90                           # 1000: nop
          c3                           # 1001: ret
          e8 fb ff                     # 1002: call 1000
          e8 02 00                     # 1005: call 100a
          0f 34                        # 1008: sysenter
          01 d8                        # 100a: add ax, bx
          c3                           # 100c: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 02 10 00 00               # fup 1002
      02 23                        # psbend
      2d 05 10                     # tip 1005
      2d 08 10                     # tip 1008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1005
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x1008
      disabled

  - id: branch/short-extremes-16
    about: One-byte displacements of +127 and -128 in 16-bit code.
    rules: [INS-19, INS-2, INS-3]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          eb 7f                        # 1000: jmp 1081
          f4                           # 1002: hlt
          74 7f                        # 1003: jz 1084
          f4                           # 1005: hlt
          0f 34                        # 1006: sysenter
          f4 * 121                     # 1008: hlt
          eb 80                        # 1081: jmp 1003
          f4                           # 1083: hlt
          75 80                        # 1084: jnz 1006
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1081
      insn ip=0x1003
      insn ip=0x1084
      insn ip=0x1006
      disabled

  - id: branch/indirect-jump-16
    about: Each operand form of ff /4 takes one TIP in 16-bit code.
    rules: [INS-5]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          ff 20                        # 1000: jmp [bx+si]
          f4                           # 1002: hlt
          ff 24                        # 1003: jmp [si]
          f4                           # 1005: hlt
          ff 26 00 20                  # 1006: jmp [2000]
          f4                           # 100a: hlt
          ff 67 08                     # 100b: jmp [bx+8]
          f4                           # 100e: hlt
          ff a7 00 01                  # 100f: jmp [bx+100]
          f4                           # 1013: hlt
          ff e7                        # 1014: jmp di
          f4                           # 1016: hlt
          0f 34                        # 1017: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 03 10                     # tip 1003
      2d 06 10                     # tip 1006
      2d 0b 10                     # tip 100b
      2d 0f 10                     # tip 100f
      2d 14 10                     # tip 1014
      2d 17 10                     # tip 1017
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1006
      insn ip=0x100b
      insn ip=0x100f
      insn ip=0x1014
      insn ip=0x1017
      disabled

  - id: branch/indirect-call-16
    about: Each operand form of ff /2 takes one TIP in 16-bit code.
    rules: [INS-6]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          ff 10                        # 1000: call [bx+si]
          f4                           # 1002: hlt
          ff 14                        # 1003: call [si]
          f4                           # 1005: hlt
          ff 16 00 20                  # 1006: call [2000]
          f4                           # 100a: hlt
          ff 57 08                     # 100b: call [bx+8]
          f4                           # 100e: hlt
          ff 97 00 01                  # 100f: call [bx+100]
          f4                           # 1013: hlt
          ff d7                        # 1014: call di
          f4                           # 1016: hlt
          0f 34                        # 1017: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 03 10                     # tip 1003
      2d 06 10                     # tip 1006
      2d 0b 10                     # tip 100b
      2d 0f 10                     # tip 100f
      2d 14 10                     # tip 1014
      2d 17 10                     # tip 1017
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1006
      insn ip=0x100b
      insn ip=0x100f
      insn ip=0x1014
      insn ip=0x1017
      disabled

  - id: branch/far-jump-indirect-16
    about: Each operand form of ff /5 takes one TIP in 16-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          ff 28                        # 1000: jmp far [bx+si]
          f4                           # 1002: hlt
          ff 2c                        # 1003: jmp far [si]
          f4                           # 1005: hlt
          ff 2e 00 20                  # 1006: jmp far [2000]
          f4                           # 100a: hlt
          ff 6f 08                     # 100b: jmp far [bx+8]
          f4                           # 100e: hlt
          ff af 00 01                  # 100f: jmp far [bx+100]
          f4                           # 1013: hlt
          0f 34                        # 1014: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 03 10                     # tip 1003
      2d 06 10                     # tip 1006
      2d 0b 10                     # tip 100b
      2d 0f 10                     # tip 100f
      2d 14 10                     # tip 1014
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1006
      insn ip=0x100b
      insn ip=0x100f
      insn ip=0x1014
      disabled

  - id: branch/far-call-indirect-16
    about: Each operand form of ff /3 takes one TIP in 16-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          ff 18                        # 1000: call far [bx+si]
          f4                           # 1002: hlt
          ff 1c                        # 1003: call far [si]
          f4                           # 1005: hlt
          ff 1e 00 20                  # 1006: call far [2000]
          f4                           # 100a: hlt
          ff 5f 08                     # 100b: call far [bx+8]
          f4                           # 100e: hlt
          ff 9f 00 01                  # 100f: call far [bx+100]
          f4                           # 1013: hlt
          0f 34                        # 1014: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 03 10                     # tip 1003
      2d 06 10                     # tip 1006
      2d 0b 10                     # tip 100b
      2d 0f 10                     # tip 100f
      2d 14 10                     # tip 1014
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1006
      insn ip=0x100b
      insn ip=0x100f
      insn ip=0x1014
      disabled

  - id: branch/ret-16
    about: RET takes one TIP in 16-bit code.
    rules: [INS-7]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          c3                           # 1003: ret
          f4                           # 1004: hlt
          90                           # 1005: nop
          ff e0                        # 1006: jmp ax
          f4                           # 1008: hlt
          0f 34                        # 1009: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 05 10                     # tip 1005
      2d 09 10                     # tip 1009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1009
      disabled

  - id: branch/ret-immediate-16
    about: RET with an immediate takes one TIP in 16-bit code.
    rules: [INS-7]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          c2 08 00                     # 1003: ret 8
          f4                           # 1006: hlt
          90                           # 1007: nop
          ff e0                        # 1008: jmp ax
          f4                           # 100a: hlt
          0f 34                        # 100b: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 07 10                     # tip 1007
      2d 0b 10                     # tip 100b
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1007
      insn ip=0x1008
      insn ip=0x100b
      disabled

  - id: branch/far-return-16
    about: A far RET takes one TIP in 16-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          cb                           # 1003: retf
          f4                           # 1004: hlt
          90                           # 1005: nop
          ff e0                        # 1006: jmp ax
          f4                           # 1008: hlt
          0f 34                        # 1009: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 05 10                     # tip 1005
      2d 09 10                     # tip 1009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1009
      disabled

  - id: branch/far-return-immediate-16
    about: A far RET with an immediate takes one TIP in 16-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          ca 08 00                     # 1003: retf 8
          f4                           # 1006: hlt
          90                           # 1007: nop
          ff e0                        # 1008: jmp ax
          f4                           # 100a: hlt
          0f 34                        # 100b: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 07 10                     # tip 1007
      2d 0b 10                     # tip 100b
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1007
      insn ip=0x1008
      insn ip=0x100b
      disabled

  - id: branch/iret-16
    about: IRET takes one TIP in 16-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          cf                           # 1003: iret
          f4                           # 1004: hlt
          90                           # 1005: nop
          ff e0                        # 1006: jmp ax
          f4                           # 1008: hlt
          0f 34                        # 1009: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 05 10                     # tip 1005
      2d 09 10                     # tip 1009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1009
      disabled

  - id: branch/sysenter-16
    about: SYSENTER takes one TIP in 16-bit code.
    rules: [INS-9]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          0f 34                        # 1003: sysenter
          f4                           # 1005: hlt
          90                           # 1006: nop
          ff e0                        # 1007: jmp ax
          f4                           # 1009: hlt
          0f 34                        # 100a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 06 10                     # tip 1006
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1006
      insn ip=0x1007
      insn ip=0x100a
      disabled

  - id: branch/far-jump-direct-16
    about: A far JMP with an immediate target takes one TIP in 16-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          ea 09 10 08 00               # 1003: jmp 8:1009
          f4                           # 1008: hlt
          90                           # 1009: nop
          ff e0                        # 100a: jmp ax
          f4                           # 100c: hlt
          0f 34                        # 100d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 09 10                     # tip 1009
      2d 0d 10                     # tip 100d
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1009
      insn ip=0x100a
      insn ip=0x100d
      disabled

  - id: branch/far-call-direct-16
    about: A far CALL with an immediate target takes one TIP in 16-bit code.
    rules: [INS-8]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          9a 09 10 08 00               # 1003: call 8:1009
          f4                           # 1008: hlt
          90                           # 1009: nop
          ff e0                        # 100a: jmp ax
          f4                           # 100c: hlt
          0f 34                        # 100d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      2d 09 10                     # tip 1009
      2d 0d 10                     # tip 100d
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1009
      insn ip=0x100a
      insn ip=0x100d
      disabled

  - id: branch/int3-16
    about: >-
      INT3 sends a FUP with its own address and a TIP in 16-bit code. Whether it is listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          cc                           # 1003: int3
          90                           # 1004: nop
          0f 34                        # 1005: sysenter
          01 d8                        # 1007: add ax, bx
          cf                           # 1009: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      3d 03 10                     # fup 1003
      2d 07 10                     # tip 1007
      2d 04 10                     # tip 1004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      async ip=0x1003 to=0x1007 optional=1
      insn ip=0x1007
      insn ip=0x1009
      insn ip=0x1004
      insn ip=0x1005
      disabled

  - id: branch/int-n-16
    about: >-
      INT n sends a FUP with its own address and a TIP in 16-bit code. Whether it is listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          cd 80                        # 1003: int 80
          90                           # 1005: nop
          0f 34                        # 1006: sysenter
          01 d8                        # 1008: add ax, bx
          cf                           # 100a: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      3d 03 10                     # fup 1003
      2d 08 10                     # tip 1008
      2d 05 10                     # tip 1005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      async ip=0x1003 to=0x1008 optional=1
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x1005
      insn ip=0x1006
      disabled

  - id: branch/int1-16
    about: >-
      INT1 sends a FUP with its own address and a TIP in 16-bit code. Whether it is listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          f1                           # 1003: int1
          90                           # 1004: nop
          0f 34                        # 1005: sysenter
          01 d8                        # 1007: add ax, bx
          cf                           # 1009: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      3d 03 10                     # fup 1003
      2d 07 10                     # tip 1007
      2d 04 10                     # tip 1004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      async ip=0x1003 to=0x1007 optional=1
      insn ip=0x1007
      insn ip=0x1009
      insn ip=0x1004
      insn ip=0x1005
      disabled

  - id: branch/into-16
    about: >-
      INTO with OF set sends a FUP with its own address and a TIP in 16-bit code. Whether it is
      listed is free.
    rules: [INS-10, FUP-15, INS-17]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a1 11 22                     # 1000: mov ax, [2211]
          ce                           # 1003: into
          90                           # 1004: nop
          0f 34                        # 1005: sysenter
          01 d8                        # 1007: add ax, bx
          cf                           # 1009: iret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      3d 03 10                     # fup 1003
      2d 07 10                     # tip 1007
      2d 04 10                     # tip 1004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      async ip=0x1003 to=0x1007 optional=1
      insn ip=0x1007
      insn ip=0x1009
      insn ip=0x1004
      insn ip=0x1005
      disabled

  - id: branch/lookalikes-16
    about: >-
      Instructions that share an opcode with a branch, or hold one in an operand, use no packet in
      16-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          ff 00                        # 1000: inc [bx+si]
          ff 08                        # 1002: dec [bx+si]
          ff 30                        # 1004: push [bx+si]
          0f 01 d0                     # 1006: xgetbv
          0f 01 c8                     # 1009: monitor
          0f 01 ca                     # 100c: clac
          0f 01 f9                     # 100f: rdtscp
          0f 01 00                     # 1012: sgdt [bx+si]
          0f 06                        # 1015: clts
          0f 31                        # 1017: rdtsc
          0f 44 c1                     # 1019: cmovz
          0f 94 c0                     # 101c: setz al
          0f c3 00                     # 101f: movnti
          0f c2 c1 00                  # 1022: cmpeqps
          0f e8 c1                     # 1026: psubsb
          0f e9 c1                     # 1029: psubsw
          0f eb c1                     # 102c: por
          0f 74 c1                     # 102f: pcmpeqb
          0f e3 c1                     # 1032: pavgw
          0f 38 05 c1                  # 1035: phsubw
          66 0f 38 34 c1               # 1039: pmovzxwq
          b0 c3                        # 103e: mov al, c3
          e4 eb                        # 1040: in al, eb
          c9                           # 1042: leave
          74 01                        # 1043: jz 1046
          f4                           # 1045: hlt
          0f 34                        # 1046: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x1015
      insn ip=0x1017
      insn ip=0x1019
      insn ip=0x101c
      insn ip=0x101f
      insn ip=0x1022
      insn ip=0x1026
      insn ip=0x1029
      insn ip=0x102c
      insn ip=0x102f
      insn ip=0x1032
      insn ip=0x1035
      insn ip=0x1039
      insn ip=0x103e
      insn ip=0x1040
      insn ip=0x1042
      insn ip=0x1043
      insn ip=0x1046
      disabled

  - id: branch/prefixed-16
    about: Hint, BND, NOTRACK and REP prefixes leave the class of a branch as it is in 16-bit code.
    rules: [INS-2, INS-3, INS-4, INS-5, INS-7]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          3e 74 01                     # 1000: jz 1004, hinted taken
          f4                           # 1003: hlt
          2e 75 f9                     # 1004: jnz 1000, hinted not taken
          f2 eb 01                     # 1007: bnd jmp 100b
          f4                           # 100a: hlt
          f2 e8 03 00                  # 100b: bnd call 1012
          3e ff e0                     # 100f: notrack jmp
          f3 c3                        # 1012: rep ret
          67 e3 01                     # 1014: jcxz 1018, other address size
          f4                           # 1017: hlt
          0f 34                        # 1018: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 10 00 00               # fup 1000
      02 23                        # psbend
      0c                           # tnt TN
      2d 0f 10                     # tip 100f
      2d 14 10                     # tip 1014
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1004
      insn ip=0x1007
      insn ip=0x100b
      insn ip=0x1012
      insn ip=0x100f
      insn ip=0x1014
      insn ip=0x1018
      disabled

  - id: branch/operand-size-16
    about: An operand-size prefix changes the width of a near displacement in 16-bit code.
    rules: [INS-19, INS-2, INS-3, INS-4]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          0f 34                        # 1000: sysenter
          66 e9 01 00 00 00            # 1002: jmp 1009
          f4                           # 1008: hlt
          66 0f 84 f2 ff ff ff         # 1009: jz 1002
          66 0f 85 01 00 00 00         # 1010: jnz 1018
          f4                           # 1017: hlt
          66 e8 e2 ff ff ff            # 1018: call 1000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 02 10 00 00               # fup 1002
      02 23                        # psbend
      0a                           # tnt NT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1002
      insn ip=0x1009
      insn ip=0x1010
      insn ip=0x1018
      insn ip=0x1000
      disabled

  - id: branch/operand-size-64
    about: >-
      Intel processors ignore an operand-size prefix on a near branch in 64-bit code, so the
      displacement keeps four bytes.
    rules: [INS-19, INS-3, INS-4]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          66 66 48 e8 01 00 00 00      # 401000: call 401009, padded as in TLS code
          f4                           # 401008: hlt
          66 e9 01 00 00 00            # 401009: jmp 401010
          f4                           # 40100f: hlt
          66 0f 84 e9 ff ff ff         # 401010: jz 401000
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401010
      insn ip=0x401017
      disabled to=0xffffffff81000040

  - id: branch/near-extremes-64
    about: Four-byte displacements of almost 2 GiB, forward and backward, across a 4 GiB boundary.
    rules: [INS-19, INS-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7ffec0000000"
        bytes: |
          e9 fb fe ff 7f               # 7ffec0000000: jmp near 7fff3fffff00
          e8 f6 00 00 80               # 7ffec0000005: call 7ffe40000100
          0f 05                        # 7ffec000000a: syscall
      - at: "0x7ffe40000100"
        bytes: |
          90                           # 7ffe40000100: nop
          0f 84 03 ff ff 7f            # 7ffe40000101: jz near 7ffec000000a
      - at: "0x7fff3fffff00"
        bytes: |
          e9 00 01 00 80               # 7fff3fffff00: jmp near 7ffec0000005
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 00 00 c0 fe 7f         # fup 7ffec0000000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x7ffec0000000
      insn ip=0x7fff3fffff00
      insn ip=0x7ffec0000005
      insn ip=0x7ffe40000100
      insn ip=0x7ffe40000101
      insn ip=0x7ffec000000a
      disabled

  - id: branch/near-16-bit-boundary
    about: A displacement whose low half looks negative, and one whose low half is zero.
    rules: [INS-19, INS-3]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 00 80 00 00               # 401000: jmp near 409005
      - at: "0x409005"
        bytes: |
          0f 84 00 00 01 00            # 409005: jz near 41900b
      - at: "0x41900b"
        bytes: |
          e8 f0 ef fe ff               # 41900b: call 408000
      - at: "0x408000"
        bytes: |
          0f 05                        # 408000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x409005
      insn ip=0x41900b
      insn ip=0x408000
      disabled

  - id: branch/kernel-half
    about: Direct and conditional branches keep the upper half of a kernel address.
    rules: [INS-19, INS-3, INS-4]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0xffffffff81000000-0xffffffff81020fff"]
    image:
      - at: "0xffffffff81000000"
        bytes: |
          90                           # ffffffff81000000: nop
          c3                           # ffffffff81000001: ret
          e8 f9 ff ff ff               # ffffffff81000002: call ffffffff81000000
          74 01                        # ffffffff81000007: jz ffffffff8100000a
          f4                           # ffffffff81000009: hlt
          e9 f1 ff 01 00               # ffffffff8100000a: jmp near ffffffff81020000
      - at: "0xffffffff81020000"
        bytes: |
          48 0f 07                     # ffffffff81020000: sysretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 02 00 00 81 ff ff         # fup ffffffff81000002
      02 23                        # psbend
      2d 07 00                     # tip ffffffff81000007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0xffffffff81000002
      insn ip=0xffffffff81000000
      insn ip=0xffffffff81000001
      insn ip=0xffffffff81000007
      insn ip=0xffffffff8100000a
      insn ip=0xffffffff81020000
      disabled

  - id: branch/to-next-instruction
    about: A branch to the next instruction still uses its bit or its TIP.
    rules: [INS-2, INS-3, INS-5]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 00                        # 401000: jz 401002
          74 00                        # 401002: jz 401004
          eb 00                        # 401004: jmp 401006
          ff e0                        # 401006: jmp rax
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0c                           # tnt TN
      2d 08 10                     # tip 401008
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: branch/indirect-to-itself
    about: Equal TIPs in a row are separate branches.
    rules: [INS-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      disabled

  - id: branch/into-an-instruction
    about: A branch may land inside an instruction that has already run.
    rules: [INS-19, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          b8 90 90 0f 05               # 401000: mov eax, 50f9090, whose operand is nop, nop, syscall
          eb fa                        # 401005: jmp 401001
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x401001
      insn ip=0x401002
      insn ip=0x401003
      disabled to=0xffffffff81000040

  - id: branch/vm-entry-fails-early
    about: A VM entry that fails early sends a TIP to the next instruction.
    rules: [INS-11]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 01 c2                     # 401000: vmlaunch
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: branch/erets
    about: ERETS takes one TIP.
    rules: [INS-12]
    level: recommended
    needs: [flow, fred]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f2 0f 01 ca                  # 401001: erets
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 06 10                     # tip 401006
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: branch/eretu
    about: ERETU takes one TIP.
    rules: [INS-12]
    level: recommended
    needs: [flow, fred]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f 01 ca                  # 401001: eretu
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 06 10                     # tip 401006
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: branch/jmpabs
    about: JMPABS takes one TIP, although its target is in the instruction.
    rules: [INS-13]
    level: recommended
    needs: [flow, apx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          d5 00 a1 0d 10 40 00 00 00 00 00  # 401001: jmpabs 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          0f 05                        # 40100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 0d 10                     # tip 40100d
      2d 0f 10                     # tip 40100f
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x40100d
      insn ip=0x40100f
      disabled

  - id: branch/rex2-indirect
    about: Indirect branches through the registers that REX2 adds take one TIP each.
    rules: [INS-5, INS-6]
    level: recommended
    needs: [flow, apx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          d5 10 ff e0                  # 401000: jmp r16
          f4                           # 401004: hlt
          d5 11 ff d7                  # 401005: call r31
          f4                           # 401009: hlt
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 05 10                     # tip 401005
      2d 0a 10                     # tip 40100a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      insn ip=0x40100a
      disabled

  - id: branch/uiret
    about: UIRET takes one TIP.
    rules: [INS-14, DIS-19]
    level: recommended
    needs: [flow, uintr]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f3 0f 01 ec                  # 401001: uiret
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 06 10                     # tip 401006
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401006
      insn ip=0x401008
      disabled

  - id: branch/vmcall-with-tip
    about: The SDM does not say whether VMCALL can send a TIP with no FUP.
    rules: [INS-14, DIS-19]
    level: unspecified
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c1                     # 401001: vmcall
          f4                           # 401004: hlt
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 05 10                     # tip 401005
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: branch/int1-with-tip
    about: INT1 with a TIP and no FUP. The SDM always gives it a FUP.
    rules: [INS-18, DIS-19]
    level: unspecified
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f1                           # 401001: int1
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 03 10                     # tip 401003
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      disabled to=0xffffffff81000040

  - id: branch/int3-with-tip
    about: INT3 reached with a TIP pending and no FUP takes that TIP.
    rules: [INS-18, INS-10]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          cc                           # 401001: int3
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 03 10                     # tip 401003
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      disabled to=0xffffffff81000040

  - id: branch/int-n-with-tip
    about: INT n reached with a TIP pending and no FUP takes that TIP.
    rules: [INS-18, INS-10]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          cd 80                        # 401001: int 80
          f4                           # 401003: hlt
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 04 10                     # tip 401004
      2d 06 10                     # tip 401006
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: branch/int-is-not-listed
    about: >-
      By convention a software interrupt is an asynchronous transfer from its own address and is not
      listed.
    rules: [INS-17]
    level: unspecified
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          cd 80                        # 401001: int 80
          0f 05                        # 401003: syscall
          48 cf                        # 401005: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      2d 05 10                     # tip 401005
      2d 03 10                     # tip 401003
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      async ip=0x401001 to=0x401005
      insn ip=0x401005
      insn ip=0x401003
      disabled to=0xffffffff81000040

  - id: branch/int-disables
    about: With only user code traced, INT n sends a FUP and a TIP.PGD.
    rules: [INS-10, EN-10, INS-17]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          cd 80                        # 401001: int 80
          90                           # 401003: nop
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
      31 03 10                     # tip.pge 401003
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      maybe ip=0x401001
      disabled
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401004
      disabled

  - id: branch/into-not-taken
    about: INTO with OF clear sends nothing, yet decoders commonly ask for a TIP there.
    rules: [INS-18]
    level: unspecified
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          90                           # 401000: nop
          ce                           # 401001: into
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          0f 34                        # 401005: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401002
      insn ip=0x401005
      disabled

  - id: branch/rep-and-hlt
    about: HLT and a repeated string instruction are walked once, as non-branches.
    rules: [INS-16, INS-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          f3 a4                        # 401000: rep movsb
          f2 ae                        # 401002: repne scasb
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: branch/binding-sites-alone
    about: A VMPTRLD that fails and a PTWRITE without PTWEn send no packet. The PIP belongs to the MOV to CR3 before them.
    rules: [INS-15, INS-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          0f c7 30                     # 401003: vmptrld [rax]
          f3 0f ae e0                  # 401006: ptwrite eax
          74 01                        # 40100a: jz 40100d
          90                           # 40100c: nop
          48 0f 07                     # 40100d: sysretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 05 00 00 00 00      # pip 5000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      pip cr3=0x5000 nr=0
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: branch/47-taken
    about: A long packet of 47 taken bits.
    rules: [PKT-TNT-2, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e2 fe                        # 401000: loop 401000
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 a3 ff ff ff ff ff ff      # tnt TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 48
      insn ip=0x401002
      disabled to=0xffffffff81000040

  - id: branch/47-not-taken
    about: A long packet of 47 not-taken bits is only its stop bit.
    rules: [PKT-TNT-2, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 00 * 47                   # 401000: jz to the next instruction
          ff e0                        # 40105e: jmp rax
          0f 05                        # 401060: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 a3 00 00 00 00 00 80      # tnt NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN
      2d 60 10                     # tip 401060
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 47 + 2
      insn ip=0x40105e
      insn ip=0x401060
      disabled to=0xffffffff81000040

  - id: branch/120000-turns
    about: 120,000 turns of a loop, with no IP packet among them.
    rules: [PKT-TNT-1, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e2 fe                        # 401000: loop 401000
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      fe * 20000                   # tnt TTTTTT
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 120001
      insn ip=0x401002
      disabled to=0xffffffff81000040

  - id: branch/jump-to-zero
    about: Zero is an address like any other, even as the first target of a walk.
    rules: [INS-3, LOOP-6]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x0"
        bytes: |
          90                       # 0: nop
          0f 05                    # 1: syscall
          90                       # 3: nop
          eb fa                    # 4: jmp 0x0
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 03 00 00 00 00 00         # fup ipbytes=3 ip=0x3
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x3
      insn ip=0x4
      insn ip=0x0
      insn ip=0x1
      disabled

  - id: branch/jmpabs-ignored-bits
    about: JMPABS ignores the bits of REX2 that name registers.
    rules: [INS-13]
    level: recommended
    needs: [flow, apx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          d5 77 a1 0c 10 00 00 00 00 00 00 # 1000: jmpabs 100c
          cc                       # 100b: int3
          0f 05                    # 100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 0c 10 00 00 00 00         # tip ipbytes=3 ip=0x100c
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000 size=11 class=indirect-jump
      insn ip=0x100c
      disabled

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

  - id: branch/wraps-at-4-gib
    about: >-
      A jump in 32-bit code passes the end of the address space. Whether a decoder wraps it is open,
      but it must be in step at the next PSB.
    rules: [END-2, INS-19]
    level: required
    needs: [flow, code32, recovery]
    origin: rule
    image:
      - at: "0xfffffff0"
        bits: 32
        bytes: |
          74 00                        # fffffff0: jz fffffff2
          e9 09 10 00 00               # fffffff2: jmp 1000
      - at: "0x1000"
        bits: 32
        bytes: |
          74 00                        # 1000: jz 1002
          ff e0                        # 1002: jmp eax
          90                           # 1004: nop
          0f 34                        # 1005: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      7d f0 ff ff ff 00 00         # fup fffffff0
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      6d 02 10 00 00 00 00         # tip 1002
      6d 02 10 00 00 00 00         # tip 1002
      6d 04 10 00 00 00 00         # tip 1004
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      7d 04 10 00 00 00 00         # fup 1004
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0xfffffff0
      gap
      insn ip=0x1004
      insn ip=0x1005
      disabled
