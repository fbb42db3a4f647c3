# Each form of FUP against last IPs in each part of the address space.
format: 1
topic: flow
vectors:
  - id: last-ip/fup-1-user
    about: >-
      A FUP with IPBytes 1 replaces the low 16 bits of last IP, here an address above 4 GB. Its TIP
      builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5ba5c35a00"
        bytes: |
          e9 1a 4b 00 00             # 7f5ba5c35a00: jmp 7f5ba5c3a51f
      - at: "0x7f5ba5c3a51f"
        bytes: |
          90                         # 7f5ba5c3a51f: nop
          90                         # 7f5ba5c3a520: nop
          0f 05                      # 7f5ba5c3a521: syscall
      - at: "0x7f5ba5c3e120"
        bytes: |
          0f 05                      # 7f5ba5c3e120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 a5 5b 7f       # tip.pge 7f5ba5c35a00
      3d 20 a5                   # fup 7f5ba5c3a520, low 16 bits
      2d 20 e1                   # tip 7f5ba5c3e120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5ba5c35a00
      insn ip=0x7f5ba5c35a00
      insn ip=0x7f5ba5c3a51f
      async ip=0x7f5ba5c3a520 to=0x7f5ba5c3e120
      insn ip=0x7f5ba5c3e120
      disabled

  - id: last-ip/fup-1-kernel
    about: >-
      A FUP with IPBytes 1 replaces the low 16 bits of last IP, here a kernel address. Its TIP
      builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-9, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c35a3da500"
        bytes: |
          e9 1a b5 ff ff             # ffffa5c35a3da500: jmp ffffa5c35a3d5a1f
      - at: "0xffffa5c35a3d5a1f"
        bytes: |
          90                         # ffffa5c35a3d5a1f: nop
          90                         # ffffa5c35a3d5a20: nop
          0f 05                      # ffffa5c35a3d5a21: syscall
      - at: "0xffffa5c35a3d1e20"
        bytes: |
          0f 05                      # ffffa5c35a3d1e20: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 a5 3d 5a c3 a5       # tip.pge ffffa5c35a3da500
      3d 20 5a                   # fup ffffa5c35a3d5a20, low 16 bits
      2d 20 1e                   # tip ffffa5c35a3d1e20, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c35a3da500
      insn ip=0xffffa5c35a3da500
      insn ip=0xffffa5c35a3d5a1f
      async ip=0xffffa5c35a3d5a20 to=0xffffa5c35a3d1e20
      insn ip=0xffffa5c35a3d1e20
      disabled

  - id: last-ip/fup-1-57-bit
    about: >-
      A FUP with IPBytes 1 replaces the low 16 bits of last IP, here an address above 48 bits. Its
      TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xab5a3dc3a55a00"
        bytes: |
          e9 1a 4b 00 00             # ab5a3dc3a55a00: jmp ab5a3dc3a5a51f
      - at: "0xab5a3dc3a5a51f"
        bytes: |
          90                         # ab5a3dc3a5a51f: nop
          90                         # ab5a3dc3a5a520: nop
          0f 05                      # ab5a3dc3a5a521: syscall
      - at: "0xab5a3dc3a5e120"
        bytes: |
          0f 05                      # ab5a3dc3a5e120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      d1 00 5a a5 c3 3d 5a ab 00  # tip.pge ab5a3dc3a55a00
      3d 20 a5                   # fup ab5a3dc3a5a520, low 16 bits
      2d 20 e1                   # tip ab5a3dc3a5e120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xab5a3dc3a55a00
      insn ip=0xab5a3dc3a55a00
      insn ip=0xab5a3dc3a5a51f
      async ip=0xab5a3dc3a5a520 to=0xab5a3dc3a5e120
      insn ip=0xab5a3dc3a5e120
      disabled

  - id: last-ip/fup-2-user
    about: >-
      A FUP with IPBytes 2 replaces the low 32 bits of last IP, here an address above 4 GB. Its TIP
      builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5ba5c35a00"
        bytes: |
          e9 1a 4b 79 34             # 7f5ba5c35a00: jmp 7f5bda3ca51f
      - at: "0x7f5bda3ca51f"
        bytes: |
          90                         # 7f5bda3ca51f: nop
          90                         # 7f5bda3ca520: nop
          0f 05                      # 7f5bda3ca521: syscall
      - at: "0x7f5bda3ce120"
        bytes: |
          0f 05                      # 7f5bda3ce120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 a5 5b 7f       # tip.pge 7f5ba5c35a00
      5d 20 a5 3c da             # fup 7f5bda3ca520, low 32 bits
      2d 20 e1                   # tip 7f5bda3ce120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5ba5c35a00
      insn ip=0x7f5ba5c35a00
      insn ip=0x7f5bda3ca51f
      async ip=0x7f5bda3ca520 to=0x7f5bda3ce120
      insn ip=0x7f5bda3ce120
      disabled

  - id: last-ip/fup-2-kernel
    about: >-
      A FUP with IPBytes 2 replaces the low 32 bits of last IP, here a kernel address. Its TIP
      builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-9, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c35a3da500"
        bytes: |
          e9 1a b5 84 cb             # ffffa5c35a3da500: jmp ffffa5c325c25a1f
      - at: "0xffffa5c325c25a1f"
        bytes: |
          90                         # ffffa5c325c25a1f: nop
          90                         # ffffa5c325c25a20: nop
          0f 05                      # ffffa5c325c25a21: syscall
      - at: "0xffffa5c325c21e20"
        bytes: |
          0f 05                      # ffffa5c325c21e20: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 a5 3d 5a c3 a5       # tip.pge ffffa5c35a3da500
      5d 20 5a c2 25             # fup ffffa5c325c25a20, low 32 bits
      2d 20 1e                   # tip ffffa5c325c21e20, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c35a3da500
      insn ip=0xffffa5c35a3da500
      insn ip=0xffffa5c325c25a1f
      async ip=0xffffa5c325c25a20 to=0xffffa5c325c21e20
      insn ip=0xffffa5c325c21e20
      disabled

  - id: last-ip/fup-2-57-bit
    about: >-
      A FUP with IPBytes 2 replaces the low 32 bits of last IP, here an address above 48 bits. Its
      TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xab5a3dc3a55a00"
        bytes: |
          e9 1a 4b b5 f8             # ab5a3dc3a55a00: jmp ab5a3dbc5aa51f
      - at: "0xab5a3dbc5aa51f"
        bytes: |
          90                         # ab5a3dbc5aa51f: nop
          90                         # ab5a3dbc5aa520: nop
          0f 05                      # ab5a3dbc5aa521: syscall
      - at: "0xab5a3dbc5ae120"
        bytes: |
          0f 05                      # ab5a3dbc5ae120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      d1 00 5a a5 c3 3d 5a ab 00  # tip.pge ab5a3dc3a55a00
      5d 20 a5 5a bc             # fup ab5a3dbc5aa520, low 32 bits
      2d 20 e1                   # tip ab5a3dbc5ae120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xab5a3dc3a55a00
      insn ip=0xab5a3dc3a55a00
      insn ip=0xab5a3dbc5aa51f
      async ip=0xab5a3dbc5aa520 to=0xab5a3dbc5ae120
      insn ip=0xab5a3dbc5ae120
      disabled

  - id: last-ip/fup-3-user
    about: >-
      A FUP with IPBytes 3 is sign-extended and keeps nothing of last IP, here an address above 4
      GB. Its TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5be5c35a00"
        bytes: |
          e9 1a 4b 3c 5a             # 7f5be5c35a00: jmp 7f5c3fffa51f
      - at: "0x7f5c3fffa51f"
        bytes: |
          90                         # 7f5c3fffa51f: nop
          90                         # 7f5c3fffa520: nop
          0f 05                      # 7f5c3fffa521: syscall
      - at: "0x7f5c3fffe120"
        bytes: |
          0f 05                      # 7f5c3fffe120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 e5 5b 7f       # tip.pge 7f5be5c35a00
      7d 20 a5 ff 3f 5c 7f       # fup 7f5c3fffa520, sign-extended
      2d 20 e1                   # tip 7f5c3fffe120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5be5c35a00
      insn ip=0x7f5be5c35a00
      insn ip=0x7f5c3fffa51f
      async ip=0x7f5c3fffa520 to=0x7f5c3fffe120
      insn ip=0x7f5c3fffe120
      disabled

  - id: last-ip/fup-3-kernel
    about: >-
      A FUP with IPBytes 3 is sign-extended and keeps nothing of last IP, here a kernel address. Its
      TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c3e5c35a00"
        bytes: |
          e9 1a 4b 3c 5a             # ffffa5c3e5c35a00: jmp ffffa5c43fffa51f
      - at: "0xffffa5c43fffa51f"
        bytes: |
          90                         # ffffa5c43fffa51f: nop
          90                         # ffffa5c43fffa520: nop
          0f 05                      # ffffa5c43fffa521: syscall
      - at: "0xffffa5c43fffe120"
        bytes: |
          0f 05                      # ffffa5c43fffe120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 e5 c3 a5       # tip.pge ffffa5c3e5c35a00
      7d 20 a5 ff 3f c4 a5       # fup ffffa5c43fffa520, sign-extended
      2d 20 e1                   # tip ffffa5c43fffe120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c3e5c35a00
      insn ip=0xffffa5c3e5c35a00
      insn ip=0xffffa5c43fffa51f
      async ip=0xffffa5c43fffa520 to=0xffffa5c43fffe120
      insn ip=0xffffa5c43fffe120
      disabled

  - id: last-ip/fup-4-user
    about: >-
      A FUP with IPBytes 4 replaces the low 48 bits of last IP, here an address above 4 GB. Its TIP
      builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5be5c35a00"
        bytes: |
          e9 1a 4b 3c 5a             # 7f5be5c35a00: jmp 7f5c3fffa51f
      - at: "0x7f5c3fffa51f"
        bytes: |
          90                         # 7f5c3fffa51f: nop
          90                         # 7f5c3fffa520: nop
          0f 05                      # 7f5c3fffa521: syscall
      - at: "0x7f5c3fffe120"
        bytes: |
          0f 05                      # 7f5c3fffe120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 e5 5b 7f       # tip.pge 7f5be5c35a00
      9d 20 a5 ff 3f 5c 7f       # fup 7f5c3fffa520, low 48 bits
      2d 20 e1                   # tip 7f5c3fffe120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5be5c35a00
      insn ip=0x7f5be5c35a00
      insn ip=0x7f5c3fffa51f
      async ip=0x7f5c3fffa520 to=0x7f5c3fffe120
      insn ip=0x7f5c3fffe120
      disabled

  - id: last-ip/fup-4-kernel
    about: >-
      A FUP with IPBytes 4 replaces the low 48 bits of last IP, here a kernel address. Its TIP
      builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c3e5c35a00"
        bytes: |
          e9 1a 4b 3c 5a             # ffffa5c3e5c35a00: jmp ffffa5c43fffa51f
      - at: "0xffffa5c43fffa51f"
        bytes: |
          90                         # ffffa5c43fffa51f: nop
          90                         # ffffa5c43fffa520: nop
          0f 05                      # ffffa5c43fffa521: syscall
      - at: "0xffffa5c43fffe120"
        bytes: |
          0f 05                      # ffffa5c43fffe120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 e5 c3 a5       # tip.pge ffffa5c3e5c35a00
      9d 20 a5 ff 3f c4 a5       # fup ffffa5c43fffa520, low 48 bits
      2d 20 e1                   # tip ffffa5c43fffe120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c3e5c35a00
      insn ip=0xffffa5c3e5c35a00
      insn ip=0xffffa5c43fffa51f
      async ip=0xffffa5c43fffa520 to=0xffffa5c43fffe120
      insn ip=0xffffa5c43fffe120
      disabled

  - id: last-ip/fup-4-57-bit
    about: >-
      A FUP with IPBytes 4 replaces the low 48 bits of last IP, here an address above 48 bits. Its
      TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xab5a3de5c35a00"
        bytes: |
          e9 1a 4b 3c 5a             # ab5a3de5c35a00: jmp ab5a3e3fffa51f
      - at: "0xab5a3e3fffa51f"
        bytes: |
          90                         # ab5a3e3fffa51f: nop
          90                         # ab5a3e3fffa520: nop
          0f 05                      # ab5a3e3fffa521: syscall
      - at: "0xab5a3e3fffe120"
        bytes: |
          0f 05                      # ab5a3e3fffe120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      d1 00 5a c3 e5 3d 5a ab 00  # tip.pge ab5a3de5c35a00
      9d 20 a5 ff 3f 3e 5a       # fup ab5a3e3fffa520, low 48 bits
      2d 20 e1                   # tip ab5a3e3fffe120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xab5a3de5c35a00
      insn ip=0xab5a3de5c35a00
      insn ip=0xab5a3e3fffa51f
      async ip=0xab5a3e3fffa520 to=0xab5a3e3fffe120
      insn ip=0xab5a3e3fffe120
      disabled

  - id: last-ip/fup-6-user
    about: >-
      A FUP with IPBytes 6 replaces all of last IP, here an address above 4 GB. Its TIP builds on
      the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5be5c35a00"
        bytes: |
          e9 1a 4b 3c 5a             # 7f5be5c35a00: jmp 7f5c3fffa51f
      - at: "0x7f5c3fffa51f"
        bytes: |
          90                         # 7f5c3fffa51f: nop
          90                         # 7f5c3fffa520: nop
          0f 05                      # 7f5c3fffa521: syscall
      - at: "0x7f5c3fffe120"
        bytes: |
          0f 05                      # 7f5c3fffe120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 e5 5b 7f       # tip.pge 7f5be5c35a00
      dd 20 a5 ff 3f 5c 7f 00 00  # fup 7f5c3fffa520, all 64 bits
      2d 20 e1                   # tip 7f5c3fffe120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5be5c35a00
      insn ip=0x7f5be5c35a00
      insn ip=0x7f5c3fffa51f
      async ip=0x7f5c3fffa520 to=0x7f5c3fffe120
      insn ip=0x7f5c3fffe120
      disabled

  - id: last-ip/fup-6-kernel
    about: >-
      A FUP with IPBytes 6 replaces all of last IP, here a kernel address. Its TIP builds on the
      result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c3e5c35a00"
        bytes: |
          e9 1a 4b 3c 5a             # ffffa5c3e5c35a00: jmp ffffa5c43fffa51f
      - at: "0xffffa5c43fffa51f"
        bytes: |
          90                         # ffffa5c43fffa51f: nop
          90                         # ffffa5c43fffa520: nop
          0f 05                      # ffffa5c43fffa521: syscall
      - at: "0xffffa5c43fffe120"
        bytes: |
          0f 05                      # ffffa5c43fffe120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 e5 c3 a5       # tip.pge ffffa5c3e5c35a00
      dd 20 a5 ff 3f c4 a5 ff ff  # fup ffffa5c43fffa520, all 64 bits
      2d 20 e1                   # tip ffffa5c43fffe120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c3e5c35a00
      insn ip=0xffffa5c3e5c35a00
      insn ip=0xffffa5c43fffa51f
      async ip=0xffffa5c43fffa520 to=0xffffa5c43fffe120
      insn ip=0xffffa5c43fffe120
      disabled

  - id: last-ip/fup-6-57-bit
    about: >-
      A FUP with IPBytes 6 replaces all of last IP, here an address above 48 bits. Its TIP builds on
      the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xab5a3de5c35a00"
        bytes: |
          e9 1a 4b 3c 5a             # ab5a3de5c35a00: jmp ab5a3e3fffa51f
      - at: "0xab5a3e3fffa51f"
        bytes: |
          90                         # ab5a3e3fffa51f: nop
          90                         # ab5a3e3fffa520: nop
          0f 05                      # ab5a3e3fffa521: syscall
      - at: "0xab5a3e3fffe120"
        bytes: |
          0f 05                      # ab5a3e3fffe120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      d1 00 5a c3 e5 3d 5a ab 00  # tip.pge ab5a3de5c35a00
      dd 20 a5 ff 3f 3e 5a ab 00  # fup ab5a3e3fffa520, all 64 bits
      2d 20 e1                   # tip ab5a3e3fffe120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xab5a3de5c35a00
      insn ip=0xab5a3de5c35a00
      insn ip=0xab5a3e3fffa51f
      async ip=0xab5a3e3fffa520 to=0xab5a3e3fffe120
      insn ip=0xab5a3e3fffe120
      disabled
