format: 1
topic: context
vectors:
  - id: filter/exit-by-indirect-jump
    about: >-
      A branch (indirect jump) leaves the range. It counts as executed, and the TIP.PGD holds its
      target.
    rules: [EN-7, EN-5, FLT-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          01 d8                        # 401003: add eax, ebx
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 03 10                     # tip.pge 401003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: filter/exit-by-indirect-jump-no-address
    about: A TIP.PGD with no address binds to the next branch that needs a packet (indirect jump).
    rules: [EN-8, EN-5, EN-16]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          01 d8                        # 401003: add eax, ebx
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 03 10                     # tip.pge 401003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: filter/exit-by-indirect-call
    about: >-
      A branch (indirect call) leaves the range. It counts as executed, and the TIP.PGD holds its
      target.
    rules: [EN-7, EN-5, FLT-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff d0                        # 401001: call rax
          01 d8                        # 401003: add eax, ebx
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 03 10                     # tip.pge 401003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: filter/exit-by-indirect-call-no-address
    about: A TIP.PGD with no address binds to the next branch that needs a packet (indirect call).
    rules: [EN-8, EN-5, EN-16]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff d0                        # 401001: call rax
          01 d8                        # 401003: add eax, ebx
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 03 10                     # tip.pge 401003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: filter/exit-by-return
    about: >-
      A branch (return) leaves the range. It counts as executed, and the TIP.PGD holds its target.
    rules: [EN-7, EN-5, FLT-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c3                           # 401001: ret
          01 d8                        # 401002: add eax, ebx
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 02 10                     # tip.pge 401002
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401002
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401007
      disabled

  - id: filter/exit-by-return-no-address
    about: A TIP.PGD with no address binds to the next branch that needs a packet (return).
    rules: [EN-8, EN-5, EN-16]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c3                           # 401001: ret
          01 d8                        # 401002: add eax, ebx
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 02 10                     # tip.pge 401002
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401002
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401007
      disabled

  - id: filter/exit-by-far-jump
    about: >-
      A branch (far jump) leaves the range. It counts as executed, and the TIP.PGD holds its target.
    rules: [EN-7, EN-5, FLT-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff 28                        # 401001: jmp far [rax]
          01 d8                        # 401003: add eax, ebx
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 03 10                     # tip.pge 401003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: filter/exit-by-syscall
    about: >-
      A branch (syscall) leaves the range. It counts as executed, and the TIP.PGD holds its target.
    rules: [EN-7, EN-5, FLT-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 05                        # 401001: syscall
          01 d8                        # 401003: add eax, ebx
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 03 10                     # tip.pge 401003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: filter/exit-by-direct-jump
    about: >-
      A branch (direct jump) leaves the range. It counts as executed, and the TIP.PGD holds its
      target.
    rules: [EN-7, EN-5, FLT-3]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e9 fa 1f 00 00               # 401001: jmp near 403000
          01 d8                        # 401006: add eax, ebx
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: filter/exit-by-direct-call
    about: >-
      A branch (direct call) leaves the range. It counts as executed, and the TIP.PGD holds its
      target.
    rules: [EN-7, EN-5, FLT-3]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e8 fa 1f 00 00               # 401001: call 403000
          01 d8                        # 401006: add eax, ebx
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: filter/exit-by-conditional
    about: A taken conditional branch leaves the range. A TIP.PGD with no address replaces its bit.
    rules: [EN-5, EN-8, EN-4, EN-13]
    level: recommended
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 84 f9 1f 00 00            # 401001: jz near 403000
          f4                           # 401007: hlt
          75 01                        # 401008: jnz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 08 10                     # tip.pge 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: filter/exit-by-conditional-with-address
    about: The SDM also shows the target in the TIP.PGD of a conditional branch.
    rules: [EN-7, EN-13]
    level: recommended
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 84 f9 1f 00 00            # 401001: jz near 403000
          f4                           # 401007: hlt
          75 01                        # 401008: jnz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 08 10                     # tip.pge 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: filter/exit-on-turn-3
    about: A conditional branch out of the range is not taken twice, and then taken.
    rules: [EN-4, EN-7, EN-13]
    level: recommended
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          0f 84 f8 1f 00 00            # 401002: jz near 403000
          eb f6                        # 401008: jmp 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      08                           # tnt NN
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      disabled to=0x403000

  - id: filter/conditional-no-ranges
    about: A TIP.PGD binds to a conditional branch although the decoder was given no ranges.
    rules: [EN-8, DIS-17, EN-13]
    level: recommended
    needs: [flow, filter]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 84 f9 1f 00 00            # 401001: jz near 403000
          f4                           # 401007: hlt
          75 01                        # 401008: jnz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
      31 08 10                     # tip.pge 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled
      enabled ip=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: filter/conditional-with-address-no-ranges
    about: >-
      A TIP.PGD with a target binds to a conditional branch although the decoder was given no
      ranges.
    rules: [EN-7, DIS-17, EN-13]
    level: recommended
    needs: [flow, filter]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 84 f9 1f 00 00            # 401001: jz near 403000
          f4                           # 401007: hlt
          75 01                        # 401008: jnz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 08 10                     # tip.pge 401008
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401008
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: filter/direct-jump-no-ranges
    about: >-
      A TIP.PGD binds to the direct branch to its address although the decoder was given no ranges.
    rules: [EN-7, DIS-18]
    level: required
    needs: [flow, filter]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e9 fa 1f 00 00               # 401001: jmp near 403000
          0f 05                        # 401006: syscall
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          ff e0                        # 403001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 06 10                     # tip.pge 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401006
      insn ip=0x401006
      disabled

  - id: filter/direct-call-no-ranges
    about: >-
      A TIP.PGD binds to the direct branch to its address although the decoder was given no ranges.
    rules: [EN-7, DIS-18]
    level: required
    needs: [flow, filter]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e8 fa 1f 00 00               # 401001: call 403000
          0f 05                        # 401006: syscall
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          ff e0                        # 403001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 06 10                     # tip.pge 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      enabled ip=0x401006
      insn ip=0x401006
      disabled

  - id: filter/passes-other-direct-branches
    about: A TIP.PGD passes over direct branches to other addresses.
    rules: [EN-7]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 06                        # 401000: jmp 401008
          90                           # 401002: nop
          e9 f8 1f 00 00               # 401003: jmp near 403000
          e8 f5 ff ff ff               # 401008: call 401002
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      insn ip=0x401008
      insn ip=0x401002
      insn ip=0x401003
      disabled to=0x403000

  - id: filter/direct-then-indirect
    about: A TIP.PGD with an address passes a direct jump and binds to the indirect one after it.
    rules: [EN-7]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 01                        # 401000: jmp 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0x403000

  - id: filter/outside-code-is-known
    about: The code outside the range is in the image, yet is not walked.
    rules: [EN-7, FLT-3]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e8 fb 1f 00 00               # 401000: call 403000
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          74 00                        # 403001: jz 403003
          c3                           # 403003: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 05 10                     # tip.pge 401005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: filter/same-exit-three-times
    about: A loop calls out of the range on each turn.
    rules: [EN-7, FLT-3]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e8 fb 1f 00 00               # 401000: call 403000
          ff c9                        # 401005: dec ecx
          75 f7                        # 401007: jnz 401000
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 05 10                     # tip.pge 401005
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      31 05 10                     # tip.pge 401005
      06                           # tnt T
      21 00 30                     # tip.pgd 403000
      31 05 10                     # tip.pge 401005
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: filter/exit-below
    about: A jump to the byte below the range leaves it; one to its first byte does not.
    rules: [FLT-1, EN-7]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x400fff"
        bytes: |
          90                           # 400fff: nop
          90                           # 401000: nop
          eb fc                        # 401001: jmp 400fff
          eb fb                        # 401003: jmp 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 03 10 40 00 00 00         # fup 401003
      02 23                        # psbend
      21 ff 0f                     # tip.pgd 400fff
    flow: |
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x400fff

  - id: filter/exit-above
    about: A jump to the last byte of the range stays inside it; one to the next byte leaves it.
    rules: [FLT-1, EN-7]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401ffb"
        bytes: |
          eb 02                        # 401ffb: jmp 401fff
          eb 01                        # 401ffd: jmp 402000
          c3                           # 401fff: ret
          90                           # 402000: nop
          0f 05                        # 402001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d fb 1f 40 00 00 00         # fup 401ffb
      02 23                        # psbend
      2d fd 1f                     # tip 401ffd
      21 00 20                     # tip.pgd 402000
    flow: |
      insn ip=0x401ffb
      insn ip=0x401fff
      insn ip=0x401ffd
      disabled to=0x402000

  - id: filter/first-byte-counts
    about: An instruction whose first byte is the last of the range is inside it.
    rules: [FLT-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401ffb"
        bytes: |
          0f 05                        # 401ffb: syscall
          eb 00                        # 401ffd: jmp 401fff
          0f 84 f6 ff ff ff            # 401fff: jz near 401ffb
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d fd 1f 40 00 00 00         # fup 401ffd
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401ffd
      insn ip=0x401fff
      insn ip=0x401ffb
      disabled

  - id: filter/run-over-the-edge
    about: >-
      Straight code runs past the end of the range, and tracing stops only at the next taken branch.
    rules: [FLT-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401ffe"
        bytes: |
          90                           # 401ffe: nop
          90                           # 401fff: nop
          01 d8                        # 402000: add eax, ebx
          90                           # 402002: nop
          ff e0                        # 402003: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d fe 1f 40 00 00 00         # fup 401ffe
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401ffe
      insn ip=0x401fff
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402003
      disabled to=0x403000

  - id: filter/run-over-the-edge-and-back
    about: >-
      Straight code runs past the end of the range and a branch comes back, so tracing never stops.
    rules: [FLT-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401ffc"
        bytes: |
          0f 05                        # 401ffc: syscall
          90                           # 401ffe: nop
          90                           # 401fff: nop
          01 d8                        # 402000: add eax, ebx
          74 f8                        # 402002: jz 401ffc
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d fe 1f 40 00 00 00         # fup 401ffe
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401ffe
      insn ip=0x401fff
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x401ffc
      disabled

  - id: filter/not-taken-past-the-edge
    about: A branch that is not taken beyond the range still sends its bit.
    rules: [FLT-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401ffc"
        bytes: |
          0f 05                        # 401ffc: syscall
          90                           # 401ffe: nop
          90                           # 401fff: nop
          01 d8                        # 402000: add eax, ebx
          74 f8                        # 402002: jz 401ffc
          ff e0                        # 402004: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d fe 1f 40 00 00 00         # fup 401ffe
      02 23                        # psbend
      04                           # tnt N
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401ffe
      insn ip=0x401fff
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402004
      disabled to=0x403000

  - id: filter/past-the-edge-after-enable
    about: Tracing starts at a TIP.PGE and runs on past the end of the range.
    rules: [FLT-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401ffc"
        bytes: |
          0f 05                        # 401ffc: syscall
          90                           # 401ffe: nop
          90                           # 401fff: nop
          01 d8                        # 402000: add eax, ebx
          74 f8                        # 402002: jz 401ffc
          ff e0                        # 402004: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 fe 1f 40 00 00 00         # tip.pge 401ffe
      04                           # tnt N
      21 00 30                     # tip.pgd 403000
    flow: |
      enabled ip=0x401ffe
      insn ip=0x401ffe
      insn ip=0x401fff
      insn ip=0x402000
      insn ip=0x402002
      insn ip=0x402004
      disabled to=0x403000

  - id: filter/two-ranges
    about: >-
      A direct branch from one range to the other keeps tracing on; one into the space between them
      turns it off.
    rules: [FLT-1, FLT-3, EN-7]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff", "0x405000-0x405fff"]
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 3f 00 00               # 401000: jmp near 405000
          0f 05                        # 401005: syscall
      - at: "0x405000"
        bytes: |
          90                           # 405000: nop
          e8 fa df ff ff               # 405001: call 403000
          e9 fa bf ff ff               # 405006: jmp near 401005
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 06 50                     # tip.pge 405006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x405000
      insn ip=0x405001
      disabled to=0x403000
      enabled ip=0x405006
      insn ip=0x405006
      insn ip=0x401005
      disabled

  - id: filter/four-ranges
    about: Direct jumps visit all four ranges before one leaves them.
    rules: [FLT-1, CFG-2]
    level: required
    needs: [flow, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff", "0x405000-0x405fff", "0x407000-0x407fff", "0x409000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 3f 00 00               # 401000: jmp near 405000
      - at: "0x405000"
        bytes: |
          e9 fb 1f 00 00               # 405000: jmp near 407000
      - at: "0x407000"
        bytes: |
          e9 fb 1f 00 00               # 407000: jmp near 409000
      - at: "0x409000"
        bytes: |
          e9 fb 9f ff ff               # 409000: jmp near 403000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      insn ip=0x405000
      insn ip=0x407000
      insn ip=0x409000
      disabled to=0x403000

  - id: filter/interrupt-out
    about: An interrupt leaves the range, so the TIP.PGD after its FUP has an address.
    rules: [EN-6, EN-5, FLT-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      21 00 30                     # tip.pgd 403000
      31 01 10                     # tip.pge 401001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled ip=0x401001 to=0x403000
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      disabled

  - id: filter/interrupt-to-jump-target
    about: A TIP.PGD after a FUP ends that event, although a direct jump to its address is next.
    rules: [EN-6, EN-7]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e9 fa 1f 00 00               # 401001: jmp near 403000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401000
      disabled ip=0x401001 to=0x403000

  - id: filter/exit-address-is-last-ip
    about: The TIP.PGE is compressed against the address in the TIP.PGD.
    rules: [FLT-3, IP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x411fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
      - at: "0x411000"
        bytes: |
          90                           # 411000: nop
          0f 05                        # 411001: syscall
      - at: "0x401800"
        bytes: |
          f4                           # 401800: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      41 00 f0 41 00               # tip.pgd 41f000
      31 00 10                     # tip.pge 411000
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x41f000
      enabled ip=0x411000
      insn ip=0x411000
      insn ip=0x411001
      disabled

  - id: filter/callback
    about: Code outside the range calls back in. Calls and returns inside it still pair up.
    rules: [FLT-3, RET-10]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff d0                        # 401000: call rax
          0f 05                        # 401002: syscall
          e8 01 00 00 00               # 401004: call 40100a
          c3                           # 401009: ret
          c3                           # 40100a: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 04 10                     # tip.pge 401004
      06                           # tnt T
      21 05 30                     # tip.pgd 403005
      31 02 10                     # tip.pge 401002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x40100a
      insn ip=0x401009
      disabled to=0x403005
      enabled ip=0x401002
      insn ip=0x401002
      disabled

  - id: filter/exit-by-matched-return
    about: A RET whose CALL is on the stack leaves the range. The TIP.PGD replaces its bit.
    rules: [EN-4, EN-5]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401ff9"
        bytes: |
          90                           # 401ff9: nop
          c3                           # 401ffa: ret
          e8 f9 ff ff ff               # 401ffb: call 401ff9
          f4                           # 402000: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d fb 1f 40 00 00 00         # fup 401ffb
      02 23                        # psbend
      21 00 20                     # tip.pgd 402000
      31 f9 1f                     # tip.pge 401ff9
      21 00 30                     # tip.pgd 403000
    flow: |
      insn ip=0x401ffb
      insn ip=0x401ff9
      insn ip=0x401ffa
      disabled to=0x402000
      enabled ip=0x401ff9
      insn ip=0x401ff9
      insn ip=0x401ffa
      disabled to=0x403000

  - id: filter/code-32
    about: A direct call leaves the range in 32-bit code.
    rules: [EN-7, FLT-3]
    level: required
    needs: [flow, code32, filter]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          e8 f6 1f 00 00               # 401005: call 403000
          0f 34                        # 40100a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      31 0a 10                     # tip.pge 40100a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401005
      disabled to=0x403000
      enabled ip=0x40100a
      insn ip=0x40100a
      disabled

  - id: filter/direct-exit-then-exstop
    about: After a direct call leaves the range, the FUP of an EXSTOP outside it starts no walk.
    rules: [EN-3, EN-7, FUP-7]
    level: required
    needs: [flow, filter, power]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e8 fa 1f 00 00               # 401001: call 403000
          0f 05                        # 401006: syscall
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          01 d8                        # 403001: add eax, ebx
          c3                           # 403003: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 e2                        # exstop, FUP follows
      3d 03 30                     # fup 403003
      31 06 10                     # tip.pge 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled to=0x403000
      exstop ipbit=1 ip=0x403003
      enabled ip=0x401006
      insn ip=0x401006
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
