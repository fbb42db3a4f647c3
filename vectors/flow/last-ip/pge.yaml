# Each form of TIP.PGE against last IPs in each part of the address space.
format: 1
topic: flow
vectors:
  - id: last-ip/pge-1-user
    about: >-
      A TIP.PGE with IPBytes 1 replaces the low 16 bits of last IP, here an address above 4 GB. The
      next TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5ba5c35a00"
        bytes: |
          0f 05                      # 7f5ba5c35a00: syscall
      - at: "0x7f5ba5c3a520"
        bytes: |
          ff e0                      # 7f5ba5c3a520: jmp rax
      - at: "0x7f5ba5c3e120"
        bytes: |
          0f 05                      # 7f5ba5c3e120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 a5 5b 7f       # tip.pge 7f5ba5c35a00
      01                         # tip.pgd, no address
      31 20 a5                   # tip.pge 7f5ba5c3a520, low 16 bits
      2d 20 e1                   # tip 7f5ba5c3e120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5ba5c35a00
      insn ip=0x7f5ba5c35a00
      disabled
      enabled ip=0x7f5ba5c3a520
      insn ip=0x7f5ba5c3a520
      insn ip=0x7f5ba5c3e120
      disabled

  - id: last-ip/pge-1-kernel
    about: >-
      A TIP.PGE with IPBytes 1 replaces the low 16 bits of last IP, here a kernel address. The next
      TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-9, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c35a3da500"
        bytes: |
          0f 05                      # ffffa5c35a3da500: syscall
      - at: "0xffffa5c35a3d5a20"
        bytes: |
          ff e0                      # ffffa5c35a3d5a20: jmp rax
      - at: "0xffffa5c35a3d1e20"
        bytes: |
          0f 05                      # ffffa5c35a3d1e20: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 a5 3d 5a c3 a5       # tip.pge ffffa5c35a3da500
      01                         # tip.pgd, no address
      31 20 5a                   # tip.pge ffffa5c35a3d5a20, low 16 bits
      2d 20 1e                   # tip ffffa5c35a3d1e20, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c35a3da500
      insn ip=0xffffa5c35a3da500
      disabled
      enabled ip=0xffffa5c35a3d5a20
      insn ip=0xffffa5c35a3d5a20
      insn ip=0xffffa5c35a3d1e20
      disabled

  - id: last-ip/pge-1-57-bit
    about: >-
      A TIP.PGE with IPBytes 1 replaces the low 16 bits of last IP, here an address above 48 bits.
      The next TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xab5a3dc3a55a00"
        bytes: |
          0f 05                      # ab5a3dc3a55a00: syscall
      - at: "0xab5a3dc3a5a520"
        bytes: |
          ff e0                      # ab5a3dc3a5a520: jmp rax
      - at: "0xab5a3dc3a5e120"
        bytes: |
          0f 05                      # ab5a3dc3a5e120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      d1 00 5a a5 c3 3d 5a ab 00  # tip.pge ab5a3dc3a55a00
      01                         # tip.pgd, no address
      31 20 a5                   # tip.pge ab5a3dc3a5a520, low 16 bits
      2d 20 e1                   # tip ab5a3dc3a5e120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xab5a3dc3a55a00
      insn ip=0xab5a3dc3a55a00
      disabled
      enabled ip=0xab5a3dc3a5a520
      insn ip=0xab5a3dc3a5a520
      insn ip=0xab5a3dc3a5e120
      disabled

  - id: last-ip/pge-2-user
    about: >-
      A TIP.PGE with IPBytes 2 replaces the low 32 bits of last IP, here an address above 4 GB. The
      next TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5ba5c35a00"
        bytes: |
          0f 05                      # 7f5ba5c35a00: syscall
      - at: "0x7f5b5a3ca520"
        bytes: |
          ff e0                      # 7f5b5a3ca520: jmp rax
      - at: "0x7f5b5a3ce120"
        bytes: |
          0f 05                      # 7f5b5a3ce120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 a5 5b 7f       # tip.pge 7f5ba5c35a00
      01                         # tip.pgd, no address
      51 20 a5 3c 5a             # tip.pge 7f5b5a3ca520, low 32 bits
      2d 20 e1                   # tip 7f5b5a3ce120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5ba5c35a00
      insn ip=0x7f5ba5c35a00
      disabled
      enabled ip=0x7f5b5a3ca520
      insn ip=0x7f5b5a3ca520
      insn ip=0x7f5b5a3ce120
      disabled

  - id: last-ip/pge-2-kernel
    about: >-
      A TIP.PGE with IPBytes 2 replaces the low 32 bits of last IP, here a kernel address. The next
      TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-9, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c35a3da500"
        bytes: |
          0f 05                      # ffffa5c35a3da500: syscall
      - at: "0xffffa5c3a5c25a20"
        bytes: |
          ff e0                      # ffffa5c3a5c25a20: jmp rax
      - at: "0xffffa5c3a5c21e20"
        bytes: |
          0f 05                      # ffffa5c3a5c21e20: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 a5 3d 5a c3 a5       # tip.pge ffffa5c35a3da500
      01                         # tip.pgd, no address
      51 20 5a c2 a5             # tip.pge ffffa5c3a5c25a20, low 32 bits
      2d 20 1e                   # tip ffffa5c3a5c21e20, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c35a3da500
      insn ip=0xffffa5c35a3da500
      disabled
      enabled ip=0xffffa5c3a5c25a20
      insn ip=0xffffa5c3a5c25a20
      insn ip=0xffffa5c3a5c21e20
      disabled

  - id: last-ip/pge-2-57-bit
    about: >-
      A TIP.PGE with IPBytes 2 replaces the low 32 bits of last IP, here an address above 48 bits.
      The next TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xab5a3dc3a55a00"
        bytes: |
          0f 05                      # ab5a3dc3a55a00: syscall
      - at: "0xab5a3d3c5aa520"
        bytes: |
          ff e0                      # ab5a3d3c5aa520: jmp rax
      - at: "0xab5a3d3c5ae120"
        bytes: |
          0f 05                      # ab5a3d3c5ae120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      d1 00 5a a5 c3 3d 5a ab 00  # tip.pge ab5a3dc3a55a00
      01                         # tip.pgd, no address
      51 20 a5 5a 3c             # tip.pge ab5a3d3c5aa520, low 32 bits
      2d 20 e1                   # tip ab5a3d3c5ae120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xab5a3dc3a55a00
      insn ip=0xab5a3dc3a55a00
      disabled
      enabled ip=0xab5a3d3c5aa520
      insn ip=0xab5a3d3c5aa520
      insn ip=0xab5a3d3c5ae120
      disabled

  - id: last-ip/pge-3-user
    about: >-
      A TIP.PGE with IPBytes 3 is sign-extended and keeps nothing of last IP, here an address above
      4 GB. The next TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5ba5c35a00"
        bytes: |
          0f 05                      # 7f5ba5c35a00: syscall
      - at: "0xffff80a45a3ca520"
        bytes: |
          ff e0                      # ffff80a45a3ca520: jmp rax
      - at: "0xffff80a45a3ce120"
        bytes: |
          0f 05                      # ffff80a45a3ce120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 a5 5b 7f       # tip.pge 7f5ba5c35a00
      01                         # tip.pgd, no address
      71 20 a5 3c 5a a4 80       # tip.pge ffff80a45a3ca520, sign-extended
      2d 20 e1                   # tip ffff80a45a3ce120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5ba5c35a00
      insn ip=0x7f5ba5c35a00
      disabled
      enabled ip=0xffff80a45a3ca520
      insn ip=0xffff80a45a3ca520
      insn ip=0xffff80a45a3ce120
      disabled

  - id: last-ip/pge-3-kernel
    about: >-
      A TIP.PGE with IPBytes 3 is sign-extended and keeps nothing of last IP, here a kernel address.
      The next TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c35a3da500"
        bytes: |
          0f 05                      # ffffa5c35a3da500: syscall
      - at: "0x5a3ca5c25a20"
        bytes: |
          ff e0                      # 5a3ca5c25a20: jmp rax
      - at: "0x5a3ca5c21e20"
        bytes: |
          0f 05                      # 5a3ca5c21e20: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 a5 3d 5a c3 a5       # tip.pge ffffa5c35a3da500
      01                         # tip.pgd, no address
      71 20 5a c2 a5 3c 5a       # tip.pge 5a3ca5c25a20, sign-extended
      2d 20 1e                   # tip 5a3ca5c21e20, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c35a3da500
      insn ip=0xffffa5c35a3da500
      disabled
      enabled ip=0x5a3ca5c25a20
      insn ip=0x5a3ca5c25a20
      insn ip=0x5a3ca5c21e20
      disabled

  - id: last-ip/pge-3-57-bit
    about: >-
      A TIP.PGE with IPBytes 3 is sign-extended and keeps nothing of last IP, here an address above
      48 bits. The next TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xab5a3dc3a55a00"
        bytes: |
          0f 05                      # ab5a3dc3a55a00: syscall
      - at: "0x5a3ca5c25a20"
        bytes: |
          ff e0                      # 5a3ca5c25a20: jmp rax
      - at: "0x5a3ca5c21e20"
        bytes: |
          0f 05                      # 5a3ca5c21e20: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      d1 00 5a a5 c3 3d 5a ab 00  # tip.pge ab5a3dc3a55a00
      01                         # tip.pgd, no address
      71 20 5a c2 a5 3c 5a       # tip.pge 5a3ca5c25a20, sign-extended
      2d 20 1e                   # tip 5a3ca5c21e20, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xab5a3dc3a55a00
      insn ip=0xab5a3dc3a55a00
      disabled
      enabled ip=0x5a3ca5c25a20
      insn ip=0x5a3ca5c25a20
      insn ip=0x5a3ca5c21e20
      disabled

  - id: last-ip/pge-4-user
    about: >-
      A TIP.PGE with IPBytes 4 replaces the low 48 bits of last IP, here an address above 4 GB. The
      next TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5ba5c35a00"
        bytes: |
          0f 05                      # 7f5ba5c35a00: syscall
      - at: "0xa45a3ca520"
        bytes: |
          ff e0                      # a45a3ca520: jmp rax
      - at: "0xa45a3ce120"
        bytes: |
          0f 05                      # a45a3ce120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 a5 5b 7f       # tip.pge 7f5ba5c35a00
      01                         # tip.pgd, no address
      91 20 a5 3c 5a a4 00       # tip.pge a45a3ca520, low 48 bits
      2d 20 e1                   # tip a45a3ce120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5ba5c35a00
      insn ip=0x7f5ba5c35a00
      disabled
      enabled ip=0xa45a3ca520
      insn ip=0xa45a3ca520
      insn ip=0xa45a3ce120
      disabled

  - id: last-ip/pge-4-kernel
    about: >-
      A TIP.PGE with IPBytes 4 replaces the low 48 bits of last IP, here a kernel address. The next
      TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c35a3da500"
        bytes: |
          0f 05                      # ffffa5c35a3da500: syscall
      - at: "0xffffda3ca5c25a20"
        bytes: |
          ff e0                      # ffffda3ca5c25a20: jmp rax
      - at: "0xffffda3ca5c21e20"
        bytes: |
          0f 05                      # ffffda3ca5c21e20: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 a5 3d 5a c3 a5       # tip.pge ffffa5c35a3da500
      01                         # tip.pgd, no address
      91 20 5a c2 a5 3c da       # tip.pge ffffda3ca5c25a20, low 48 bits
      2d 20 1e                   # tip ffffda3ca5c21e20, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c35a3da500
      insn ip=0xffffa5c35a3da500
      disabled
      enabled ip=0xffffda3ca5c25a20
      insn ip=0xffffda3ca5c25a20
      insn ip=0xffffda3ca5c21e20
      disabled

  - id: last-ip/pge-4-57-bit
    about: >-
      A TIP.PGE with IPBytes 4 replaces the low 48 bits of last IP, here an address above 48 bits.
      The next TIP builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xab5a3dc3a55a00"
        bytes: |
          0f 05                      # ab5a3dc3a55a00: syscall
      - at: "0xaba5c23c5aa520"
        bytes: |
          ff e0                      # aba5c23c5aa520: jmp rax
      - at: "0xaba5c23c5ae120"
        bytes: |
          0f 05                      # aba5c23c5ae120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      d1 00 5a a5 c3 3d 5a ab 00  # tip.pge ab5a3dc3a55a00
      01                         # tip.pgd, no address
      91 20 a5 5a 3c c2 a5       # tip.pge aba5c23c5aa520, low 48 bits
      2d 20 e1                   # tip aba5c23c5ae120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xab5a3dc3a55a00
      insn ip=0xab5a3dc3a55a00
      disabled
      enabled ip=0xaba5c23c5aa520
      insn ip=0xaba5c23c5aa520
      insn ip=0xaba5c23c5ae120
      disabled

  - id: last-ip/pge-6-user
    about: >-
      A TIP.PGE with IPBytes 6 replaces all of last IP, here an address above 4 GB. The next TIP
      builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x7f5ba5c35a00"
        bytes: |
          0f 05                      # 7f5ba5c35a00: syscall
      - at: "0xffff80a45a3ca520"
        bytes: |
          ff e0                      # ffff80a45a3ca520: jmp rax
      - at: "0xffff80a45a3ce120"
        bytes: |
          0f 05                      # ffff80a45a3ce120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 5a c3 a5 5b 7f       # tip.pge 7f5ba5c35a00
      01                         # tip.pgd, no address
      d1 20 a5 3c 5a a4 80 ff ff  # tip.pge ffff80a45a3ca520, all 64 bits
      2d 20 e1                   # tip ffff80a45a3ce120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x7f5ba5c35a00
      insn ip=0x7f5ba5c35a00
      disabled
      enabled ip=0xffff80a45a3ca520
      insn ip=0xffff80a45a3ca520
      insn ip=0xffff80a45a3ce120
      disabled

  - id: last-ip/pge-6-kernel-to-57-bit
    about: >-
      A TIP.PGE with IPBytes 6 replaces all of last IP, here a kernel address. The next TIP builds
      on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xffffa5c35a3da500"
        bytes: |
          0f 05                      # ffffa5c35a3da500: syscall
      - at: "0xab5a3dc3a55a20"
        bytes: |
          ff e0                      # ab5a3dc3a55a20: jmp rax
      - at: "0xab5a3dc3a51e20"
        bytes: |
          0f 05                      # ab5a3dc3a51e20: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 a5 3d 5a c3 a5       # tip.pge ffffa5c35a3da500
      01                         # tip.pgd, no address
      d1 20 5a a5 c3 3d 5a ab 00  # tip.pge ab5a3dc3a55a20, all 64 bits
      2d 20 1e                   # tip ab5a3dc3a51e20, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xffffa5c35a3da500
      insn ip=0xffffa5c35a3da500
      disabled
      enabled ip=0xab5a3dc3a55a20
      insn ip=0xab5a3dc3a55a20
      insn ip=0xab5a3dc3a51e20
      disabled

  - id: last-ip/pge-6-57-bit
    about: >-
      A TIP.PGE with IPBytes 6 replaces all of last IP, here an address above 48 bits. The next TIP
      builds on the result.
    rules: [PKT-TIP-2, IP-1, IP-7, IP-2, IP-5]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0xab5a3dc3a55a00"
        bytes: |
          0f 05                      # ab5a3dc3a55a00: syscall
      - at: "0xffff80a45a3ca520"
        bytes: |
          ff e0                      # ffff80a45a3ca520: jmp rax
      - at: "0xffff80a45a3ce120"
        bytes: |
          0f 05                      # ffff80a45a3ce120: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      d1 00 5a a5 c3 3d 5a ab 00  # tip.pge ab5a3dc3a55a00
      01                         # tip.pgd, no address
      d1 20 a5 3c 5a a4 80 ff ff  # tip.pge ffff80a45a3ca520, all 64 bits
      2d 20 e1                   # tip ffff80a45a3ce120, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0xab5a3dc3a55a00
      insn ip=0xab5a3dc3a55a00
      disabled
      enabled ip=0xffff80a45a3ca520
      insn ip=0xffff80a45a3ca520
      insn ip=0xffff80a45a3ce120
      disabled
