format: 1
topic: context
vectors:
  - id: mode/far-jump-64-to-32
    about: >-
      A far jump from 64-bit to 32-bit code and back. Each MODE.Exec applies at the address of its
      TIP.
    rules: [MODE-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          ff 28                        # 401009: jmp far [rax]
          a1 11 22 33 44 55 66 00 00   # 40100b: mov eax, [665544332211]
          0f 05                        # 401014: syscall
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          74 01                        # 403005: jz 403008
          f4                           # 403007: hlt
          ff 28                        # 403008: jmp far [eax]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      2d 00 30                     # tip 403000
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401009
      mode.exec bits=32
      insn ip=0x403000
      insn ip=0x403005
      insn ip=0x403008
      mode.exec bits=64
      insn ip=0x40100b
      insn ip=0x401014
      disabled

  - id: mode/far-jump-64-to-16
    about: >-
      A far jump from 64-bit to 16-bit code and back. Each MODE.Exec applies at the address of its
      TIP.
    rules: [MODE-1]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          ff 28                        # 401009: jmp far [rax]
          a1 11 22 33 44 55 66 00 00   # 40100b: mov eax, [665544332211]
          0f 05                        # 401014: syscall
      - at: "0x5000"
        bits: 16
        bytes: |
          a1 11 22                     # 5000: mov ax, [2211]
          74 01                        # 5003: jz 5006
          f4                           # 5005: hlt
          ff 28                        # 5006: jmp far [bx+si]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      4d 00 50 00 00               # tip 5000
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      4d 0b 10 40 00               # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401009
      mode.exec bits=16
      insn ip=0x5000
      insn ip=0x5003
      insn ip=0x5006
      mode.exec bits=64
      insn ip=0x40100b
      insn ip=0x401014
      disabled

  - id: mode/far-jump-32-to-64
    about: >-
      A far jump from 32-bit to 64-bit code and back. Each MODE.Exec applies at the address of its
      TIP.
    rules: [MODE-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          ff 28                        # 403005: jmp far [eax]
          a1 11 22 33 44               # 403007: mov eax, [44332211]
          0f 34                        # 40300c: sysenter
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          ff 28                        # 40100c: jmp far [rax]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      2d 00 10                     # tip 401000
      06                           # tnt T
      99 02                        # mode.exec 32-bit
      2d 07 30                     # tip 403007
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=32
      insn ip=0x403000
      insn ip=0x403005
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100c
      mode.exec bits=32
      insn ip=0x403007
      insn ip=0x40300c
      disabled

  - id: mode/far-jump-32-to-16
    about: >-
      A far jump from 32-bit to 16-bit code and back. Each MODE.Exec applies at the address of its
      TIP.
    rules: [MODE-1]
    level: required
    needs: [flow, code32, code16]
    origin: rule
    image:
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          ff 28                        # 403005: jmp far [eax]
          a1 11 22 33 44               # 403007: mov eax, [44332211]
          0f 34                        # 40300c: sysenter
      - at: "0x5000"
        bits: 16
        bytes: |
          a1 11 22                     # 5000: mov ax, [2211]
          74 01                        # 5003: jz 5006
          f4                           # 5005: hlt
          ff 28                        # 5006: jmp far [bx+si]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      4d 00 50 00 00               # tip 5000
      06                           # tnt T
      99 02                        # mode.exec 32-bit
      4d 07 30 40 00               # tip 403007
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=32
      insn ip=0x403000
      insn ip=0x403005
      mode.exec bits=16
      insn ip=0x5000
      insn ip=0x5003
      insn ip=0x5006
      mode.exec bits=32
      insn ip=0x403007
      insn ip=0x40300c
      disabled

  - id: mode/far-jump-16-to-64
    about: >-
      A far jump from 16-bit to 64-bit code and back. Each MODE.Exec applies at the address of its
      TIP.
    rules: [MODE-1]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x5000"
        bits: 16
        bytes: |
          a1 11 22                     # 5000: mov ax, [2211]
          ff 28                        # 5003: jmp far [bx+si]
          a1 11 22                     # 5005: mov ax, [2211]
          0f 34                        # 5008: sysenter
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          ff 28                        # 40100c: jmp far [rax]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 50 00 00               # fup 5000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      4d 00 10 40 00               # tip 401000
      06                           # tnt T
      99 00                        # mode.exec 16-bit
      4d 05 50 00 00               # tip 5005
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=16
      insn ip=0x5000
      insn ip=0x5003
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x40100c
      mode.exec bits=16
      insn ip=0x5005
      insn ip=0x5008
      disabled

  - id: mode/far-jump-16-to-32
    about: >-
      A far jump from 16-bit to 32-bit code and back. Each MODE.Exec applies at the address of its
      TIP.
    rules: [MODE-1]
    level: required
    needs: [flow, code32, code16]
    origin: rule
    image:
      - at: "0x5000"
        bits: 16
        bytes: |
          a1 11 22                     # 5000: mov ax, [2211]
          ff 28                        # 5003: jmp far [bx+si]
          a1 11 22                     # 5005: mov ax, [2211]
          0f 34                        # 5008: sysenter
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          74 01                        # 403005: jz 403008
          f4                           # 403007: hlt
          ff 28                        # 403008: jmp far [eax]
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 00                        # mode.exec 16-bit
      5d 00 50 00 00               # fup 5000
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      4d 00 30 40 00               # tip 403000
      06                           # tnt T
      99 00                        # mode.exec 16-bit
      4d 05 50 00 00               # tip 5005
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=16
      insn ip=0x5000
      insn ip=0x5003
      mode.exec bits=32
      insn ip=0x403000
      insn ip=0x403005
      insn ip=0x403008
      mode.exec bits=16
      insn ip=0x5005
      insn ip=0x5008
      disabled

  - id: mode/old-mode-until-the-branch
    about: A MODE.Exec follows a TNT at once, yet the code up to the far jump is in the old mode.
    rules: [MODE-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          a1 11 22 33 44 55 66 00 00   # 401003: mov eax, [665544332211]
          eb 01                        # 40100c: jmp 40100f
          f4                           # 40100e: hlt
          a1 11 22 33 44 55 66 00 00   # 40100f: mov eax, [665544332211]
          ff 28                        # 401018: jmp far [rax]
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          0f 34                        # 403005: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      99 02                        # mode.exec 32-bit
      2d 00 30                     # tip 403000
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401018
      mode.exec bits=32
      insn ip=0x403000
      insn ip=0x403005
      disabled

  - id: mode/interrupt
    about: >-
      A MODE.Exec between a FUP and its TIP applies at the TIP. The walk to the FUP is in the old
      mode.
    rules: [FUP-16, MODE-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          a1 11 22 33 44 55 66 00 00   # 401009: mov eax, [665544332211]
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          a1 11 22 33 44               # 403005: mov eax, [44332211]
          74 01                        # 40300a: jz 40300d
          f4                           # 40300c: hlt
          0f 34                        # 40300d: sysenter
      - at: "0x512000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 512000: mov eax, [665544332211]
          48 cf                        # 512009: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      3d 05 30                     # fup 403005
      99 01                        # mode.exec 64-bit
      4d 00 20 51 00               # tip 512000
      99 02                        # mode.exec 32-bit
      4d 05 30 40 00               # tip 403005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=32
      insn ip=0x403000
      mode.exec bits=64
      async ip=0x403005 to=0x512000
      insn ip=0x512000
      insn ip=0x512009
      mode.exec bits=32
      insn ip=0x403005
      insn ip=0x40300a
      insn ip=0x40300d
      disabled

  - id: mode/changed-while-disabled
    about: A change made while disabled is reported before the TIP.PGE.
    rules: [MODE-2, MODE-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          a1 11 22 33 44 55 66 00 00   # 401009: mov eax, [665544332211]
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          a1 11 22 33 44               # 403005: mov eax, [44332211]
          74 01                        # 40300a: jz 40300d
          f4                           # 40300c: hlt
          0f 34                        # 40300d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      99 02                        # mode.exec 32-bit
      31 00 30                     # tip.pge 403000
      06                           # tnt T
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 401000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401012
      insn ip=0x401015
      disabled
      mode.exec bits=32
      enabled ip=0x403000
      insn ip=0x403000
      insn ip=0x403005
      insn ip=0x40300a
      insn ip=0x40300d
      disabled
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: mode/kept-while-disabled-32
    about: With no MODE.Exec before a TIP.PGE, the mode is still 32-bit.
    rules: [MODE-2]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          a1 11 22 33 44 55 66 00 00   # 401009: mov eax, [665544332211]
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          a1 11 22 33 44               # 403005: mov eax, [44332211]
          74 01                        # 40300a: jz 40300d
          f4                           # 40300c: hlt
          0f 34                        # 40300d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      31 00 30                     # tip.pge 403000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=32
      insn ip=0x403000
      insn ip=0x403005
      insn ip=0x40300a
      insn ip=0x40300d
      disabled
      enabled ip=0x403000
      insn ip=0x403000
      insn ip=0x403005
      insn ip=0x40300a
      insn ip=0x40300d
      disabled

  - id: mode/kept-while-disabled-64
    about: With no MODE.Exec before a TIP.PGE, the mode is still 64-bit.
    rules: [MODE-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          a1 11 22 33 44 55 66 00 00   # 401009: mov eax, [665544332211]
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          a1 11 22 33 44               # 403005: mov eax, [44332211]
          74 01                        # 40300a: jz 40300d
          f4                           # 40300c: hlt
          0f 34                        # 40300d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      31 00 10                     # tip.pge 401000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401012
      insn ip=0x401015
      disabled
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401012
      insn ip=0x401015
      disabled

  - id: mode/kept-over-overflow
    about: The mode is still 32-bit after an overflow.
    rules: [OVF-6, MODE-2, OVF-7]
    level: recommended
    needs: [flow, code32, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          a1 11 22 33 44 55 66 00 00   # 401009: mov eax, [665544332211]
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          a1 11 22 33 44               # 403005: mov eax, [44332211]
          74 01                        # 40300a: jz 40300d
          f4                           # 40300c: hlt
          0f 34                        # 40300d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 00 30 40 00 00 00         # fup 403000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x403000
      insn ip=0x403005
      insn ip=0x40300a
      maybe ip=0x40300d
      ovf
      insn ip=0x403000
      insn ip=0x403005
      insn ip=0x40300a
      insn ip=0x40300d
      disabled

  - id: mode/changed-after-overflow
    about: Tracing is disabled when an overflow ends, and is enabled in another mode.
    rules: [OVF-3, MODE-2]
    level: required
    needs: [flow, code32, overflow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          a1 11 22 33 44 55 66 00 00   # 401009: mov eax, [665544332211]
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          a1 11 22 33 44               # 403005: mov eax, [44332211]
          74 01                        # 40300a: jz 40300d
          f4                           # 40300c: hlt
          0f 34                        # 40300d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      99 02                        # mode.exec 32-bit
      71 00 30 40 00 00 00         # tip.pge 403000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401009
      insn ip=0x401012
      maybe ip=0x401015
      ovf
      mode.exec bits=32
      enabled ip=0x403000
      insn ip=0x403000
      insn ip=0x403005
      insn ip=0x40300a
      insn ip=0x40300d
      disabled

  - id: mode/repeated
    about: A MODE.Exec that repeats the current mode changes nothing.
    rules: [MODE-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          ff 28                        # 401009: jmp far [rax]
          a1 11 22 33 44 55 66 00 00   # 40100b: mov eax, [665544332211]
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      2d 0b 10                     # tip 40100b
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401009
      mode.exec bits=64
      insn ip=0x40100b
      insn ip=0x401014
      disabled to=0xffffffff81000040

  - id: mode/after-fup-in-psb
    about: In a PSB+ the MODE.Exec may follow the FUP.
    rules: [MODE-1, PSB-4]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          a1 11 22 33 44 55 66 00 00   # 401009: mov eax, [665544332211]
          74 01                        # 401012: jz 401015
          f4                           # 401014: hlt
          0f 05                        # 401015: syscall
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          a1 11 22 33 44               # 403005: mov eax, [44332211]
          74 01                        # 40300a: jz 40300d
          f4                           # 40300c: hlt
          0f 34                        # 40300d: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      7d 00 30 40 00 00 00         # fup 403000
      99 02                        # mode.exec 32-bit
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=32
      insn ip=0x403000
      insn ip=0x403005
      insn ip=0x40300a
      insn ip=0x40300d
      disabled

  - id: mode/psb-restates
    about: A later PSB+ restates the mode that a far jump set.
    rules: [MODE-2, PSB-3]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff 28                        # 401000: jmp far [rax]
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          a1 11 22 33 44               # 403005: mov eax, [44332211]
          0f 34                        # 40300a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      2d 00 30                     # tip 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 05 30 40 00               # fup 403005
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      mode.exec bits=32
      insn ip=0x403000
      mode.exec bits=32
      insn ip=0x403005
      insn ip=0x40300a
      disabled

  - id: mode/timing-before-tip
    about: CYC, MTC and PAD lie between a MODE.Exec and its TIP.
    rules: [MODE-1, TIME-9]
    level: required
    needs: [flow, code32, timing]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          ff 28                        # 401009: jmp far [rax]
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          0f 34                        # 403005: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      6b                           # cyc 13
      99 02                        # mode.exec 32-bit
      59 25                        # mtc 25
      6b                           # cyc 13
      00                           # pad
      2d 00 30                     # tip 403000
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401009
      mode.exec bits=32
      insn ip=0x403000
      insn ip=0x403005
      disabled

  - id: mode/with-pip
    about: A task switch by a far jump changes both address space and mode.
    rules: [MODE-1, PIP-1]
    level: required
    needs: [flow, code32, code16]
    origin: rule
    image:
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          ff 28                        # 403005: jmp far [eax]
      - at: "0x5000"
        bits: 16
        bytes: |
          a1 11 22                     # 5000: mov ax, [2211]
          0f 34                        # 5003: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      02 43 00 05 00 00 00 00      # pip 5000
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      02 43 00 09 00 00 00 00      # pip 9000
      99 00                        # mode.exec 16-bit
      4d 00 50 00 00               # tip 5000
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=32
      pip cr3=0x5000 nr=0
      insn ip=0x403000
      insn ip=0x403005
      pip cr3=0x9000 nr=0
      mode.exec bits=16
      insn ip=0x5000
      insn ip=0x5003
      disabled

  - id: mode/section-says-64
    about: 32-bit code lies in a file that says 64-bit. MODE.Exec decides.
    rules: [MODE-1, DIS-35]
    level: required
    needs: [flow, code32, mode-exec]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          ff 28                        # 401009: jmp far [rax]
      - at: "0x40100b"
        bytes: |
          a1 11 22 33 44               # 40100b: mov eax, [44332211]
          40                           # 401010: inc eax
          74 01                        # 401011: jz 401014
          f4                           # 401013: hlt
          0f 34                        # 401014: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      2d 0b 10                     # tip 40100b
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401009
      mode.exec bits=32
      insn ip=0x40100b bits=32
      insn ip=0x401010 bits=32
      insn ip=0x401011 bits=32
      insn ip=0x401014 bits=32
      disabled

  - id: mode/section-says-32
    about: 64-bit code lies in a file that says 32-bit. MODE.Exec decides.
    rules: [MODE-1, DIS-35]
    level: required
    needs: [flow, mode-exec]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44 55 66 00 00   # 401000: mov eax, [665544332211]
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      insn ip=0x401000 bits=64
      insn ip=0x401009 bits=64
      insn ip=0x40100c bits=64
      disabled to=0xffffffff81000040

  - id: mode/same-bytes-two-modes
    about: The same bytes run as 64-bit code, as 32-bit code and as 64-bit code again.
    rules: [MODE-1, DIS-35]
    level: required
    needs: [flow, code32, mode-exec]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          48 90                        # 401000: rex.w nop, or dec eax and nop
          74 01                        # 401002: jz 401005
          f4                           # 401004: hlt
          ff 28                        # 401005: jmp far [rax]
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      99 02                        # mode.exec 32-bit
      2d 00 10                     # tip 401000
      06                           # tnt T
      99 01                        # mode.exec 64-bit
      2d 00 10                     # tip 401000
      06                           # tnt T
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      mode.exec bits=32
      insn ip=0x401000 bits=32
      insn ip=0x401001 bits=32
      insn ip=0x401002 bits=32
      insn ip=0x401005 bits=32
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401007
      disabled

  - id: mode/psb-without-mode
    about: A later PSB+ has a FUP and no MODE.Exec. The mode is kept.
    rules: [MODE-3, PSB-4]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          a1 11 22 33 44 55 66 00 00   # 401004: mov eax, [665544332211]
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x40100d
      disabled to=0xffffffff81000040

  - id: mode/never-stated
    about: No MODE.Exec comes before the first instruction.
    rules: [MODE-3]
    level: unspecified
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 05                        # 401001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      disabled

  - id: mode/interrupt-flag
    about: >-
      CLI, STI and POPF each send a MODE.Exec that owns a FUP with the next address. No TIP follows
      it.
    rules: [FUP-11, PKT-MODE-3]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          fa                       # 1001: cli
          01 d8                    # 1002: add eax, ebx
          fb                       # 1004: sti
          90                       # 1005: nop
          74 01                    # 1006: jz 0x1009
          f4                       # 1008: hlt
          9d                       # 1009: popfq
          90                       # 100a: nop
          ff e0                    # 100b: jmp rax
          0f 05                    # 100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 05 10 00 00 00 00         # fup ipbytes=3 ip=0x1005
      06                           # tnt outcomes=T
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 0a 10 00 00 00 00         # fup ipbytes=3 ip=0x100a
      6d 0d 10 00 00 00 00         # tip ipbytes=3 ip=0x100d
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      mode.exec bits=64 if=0
      insn ip=0x1002
      insn ip=0x1004
      mode.exec bits=64 if=1
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1009
      mode.exec bits=64 if=0
      insn ip=0x100a
      insn ip=0x100b
      insn ip=0x100d
      disabled

  - id: mode/interrupt-flag-after-instruction
    about: >-
      The FUP of a change of IF names the instruction after the CLI, which here is a branch and
      still takes its own bit.
    rules: [FUP-11, INS-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          fa                       # 1001: cli
          74 01                    # 1002: jz 0x1005
          f4                       # 1004: hlt
          0f 05                    # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      mode.exec bits=64 if=0
      insn ip=0x1002
      insn ip=0x1005
      disabled

  - id: mode/interrupt-flag-at-instruction
    about: >-
      The FUP of a change of IF names the CLI itself, as the SDM of 2022 had it. The state at the
      CLI is free.
    rules: [FUP-20, FUP-11]
    level: recommended
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          fa                       # 1001: cli
          01 d8                    # 1002: add eax, ebx
          0f 05                    # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64 if=1
      insn ip=0x1000
      mode.exec
      insn ip=0x1001
      mode.exec bits=64 if=0
      insn ip=0x1002
      insn ip=0x1004
      disabled

  - id: mode/interrupt-flag-then-interrupt-at-once
    about: >-
      A POPF sets IF, and a waiting interrupt is taken at once. Both FUPs name the next instruction,
      which has not run.
    rules: [FUP-11, FUP-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          9d                       # 1001: popfq
          90                       # 1002: nop
          0f 05                    # 1003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64 if=0
      insn ip=0x1000
      insn ip=0x1001
      mode.exec bits=64 if=1
      cfe ipbit=0 type=1 vector=32 ip=0x1002
      disabled ip=0x1002

  - id: mode/interrupt-flag-then-interrupt
    about: The FUP after the one that a MODE.Exec owns starts a transfer, which clears IF again.
    rules: [FUP-11, FUP-16]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          fb                       # 1001: sti
          90                       # 1002: nop
          90                       # 1003: nop
      - at: "0x2000"
        bytes: |
          01 d8                    # 2000: add eax, ebx
          0f 05                    # 2002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      7d 03 10 00 00 00 00         # fup ipbytes=3 ip=0x1003
      99 01                        # mode.exec csl=1 csd=0 if=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64 if=0
      insn ip=0x1000
      insn ip=0x1001
      mode.exec bits=64 if=1
      insn ip=0x1002
      cfe ipbit=0 type=1 vector=32 ip=0x1003
      mode.exec bits=64 if=0
      async ip=0x1003 to=0x2000
      insn ip=0x2000
      insn ip=0x2002
      disabled

  - id: mode/interrupt-flag-on-turn-2
    about: The bits before a MODE.Exec and its FUP are used first.
    rules: [FUP-11, FUP-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          9d                       # 1000: popfq
          90                       # 1001: nop
          75 fc                    # 1002: jnz 0x1000
          0f 05                    # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      0c                           # tnt outcomes=TN
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      mode.exec bits=64 if=0
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1004
      disabled

  - id: mode/interrupt-flag-at-enable
    about: IF changes while tracing is disabled and is reported before the TIP.PGE.
    rules: [MODE-2, PKT-MODE-3]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit, IF 0
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      99 05                        # mode.exec 64-bit, IF 1
      31 06 10                     # tip.pge 401006
      06                           # tnt T
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit, IF 0
      31 00 10                     # tip.pge 401000
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64 if=0
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      mode.exec bits=64 if=1
      enabled ip=0x401006
      insn ip=0x401006
      insn ip=0x401008
      insn ip=0x40100b
      disabled
      mode.exec bits=64 if=0
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0xffffffff81000040

  - id: mode/interrupt-flag-out-of-range
    about: >-
      Outside the filter range a change of IF sends nothing. The MODE.Exec before the next TIP.PGE
      states it.
    rules: [MODE-2, FUP-11, EN-3]
    level: required
    needs: [flow, event-trace]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          90                       # 1002: nop
          0f 05                    # 1003: syscall
      - at: "0x3000"
        bytes: |
          fb                       # 3000: sti
          ff e0                    # 3001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
      99 05                        # mode.exec csl=1 csd=0 if=1
      71 02 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1002
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64 if=0
      insn ip=0x1000
      disabled to=0x3000
      mode.exec bits=64 if=1
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      disabled

  - id: mode/in-psb-out-of-range
    about: >-
      With event tracing on, a PSB+ outside the filter range holds a MODE.Exec. It has no FUP, so
      tracing stays off.
    rules: [PSB-4, PSB-5]
    level: required
    needs: [flow, event-trace]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          90                       # 1002: nop
          0f 05                    # 1003: syscall
      - at: "0x3000"
        bytes: |
          fb                       # 3000: sti
          ff e0                    # 3001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec csl=1 csd=0 if=1
      02 23                        # psbend
      71 02 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1002
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64 if=0
      insn ip=0x1000
      disabled to=0x3000
      mode.exec bits=64 if=1
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      disabled

  - id: mode/interrupt-flag-in-later-psb
    about: The MODE.Exec of a later PSB+ restates IF and does not make its FUP a change.
    rules: [PSB-3, FUP-13]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec 64-bit, IF 1
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      2d 08 10                     # tip 401008
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64 if=1
      insn ip=0x401000
      insn ip=0x401003
      mode.exec bits=64 if=1
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: mode/repeated-at-near-branch
    about: A MODE.Exec that repeats the mode may come before the TIP of a near branch.
    rules: [MODE-2, MODE-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      99 01                        # mode.exec csl=1 csd=0 if=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      04                           # tnt outcomes=N
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1006
      disabled

  - id: mode/waits-through-long-code
    about: A MODE.Exec waits for its far branch, however much straight code lies before that.
    rules: [MODE-1]
    level: required
    needs: [flow, code32, mode-exec]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          48 90 * 70               # 1000: nop
          ff 28                    # 108c: jmp far [rax]
      - at: "0x2000"
        bytes: |
          48                       # 2000: dec eax
          90                       # 2001: nop
          0f 34                    # 2002: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      99 02                        # mode.exec csl=0 csd=1 if=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      mode.exec bits=64
      insn ip=0x1000 * 70 + 2
      insn ip=0x108c
      mode.exec bits=32
      insn ip=0x2000 bits=32
      insn ip=0x2001 bits=32
      insn ip=0x2002 bits=32
      disabled

  - id: mode/interrupt-flag-restated-after-overflow
    about: >-
      An overflow loses the FUP of an STI. The MODE.Exec after it repeats the new flag, which then
      holds.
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

  - id: mode/never-stated-and-it-matters
    about: >-
      No MODE.Exec comes before code that decodes otherwise in 32-bit mode. Which mode a decoder
      assumes is open.
    rules: [MODE-3]
    level: unspecified
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          48 90                        # 1000: nop, or dec eax and nop
          0f 05                        # 1002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1002
      disabled
