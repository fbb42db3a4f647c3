# Addressing forms, prefixes and the opcodes whose length has a rule of its own, in 16-bit code.
# Operand bytes are c3, a RET, so that a length too short also derails a decoder that lists only
# branches.
format: 1
topic: flow
vectors:
  - id: insn/modrm-16
    about: >-
      Every ModRM form of 16-bit addressing. There is no SIB byte, and a bare displacement is rm 6.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          8b 00                      # 1000: mov ax, [bx+si]
          8b 01                      # 1002: mov ax, [bx+di]
          8b 02                      # 1004: mov ax, [bp+si]
          8b 03                      # 1006: mov ax, [bp+di]
          8b 04                      # 1008: mov ax, [si]
          8b 05                      # 100a: mov ax, [di]
          8b 06 c3 c3                # 100c: mov ax, ds:c3c3
          8b 07                      # 1010: mov ax, [bx]
          8b 40 c3                   # 1012: mov ax, [bx+si-3d]
          8b 41 c3                   # 1015: mov ax, [bx+di-3d]
          8b 42 c3                   # 1018: mov ax, [bp+si-3d]
          8b 43 c3                   # 101b: mov ax, [bp+di-3d]
          8b 44 c3                   # 101e: mov ax, [si-3d]
          8b 45 c3                   # 1021: mov ax, [di-3d]
          8b 46 c3                   # 1024: mov ax, [bp-3d]
          8b 47 c3                   # 1027: mov ax, [bx-3d]
          8b 80 c3 c3                # 102a: mov ax, [bx+si-3c3d]
          8b 81 c3 c3                # 102e: mov ax, [bx+di-3c3d]
          8b 82 c3 c3                # 1032: mov ax, [bp+si-3c3d]
          8b 83 c3 c3                # 1036: mov ax, [bp+di-3c3d]
          8b 84 c3 c3                # 103a: mov ax, [si-3c3d]
          8b 85 c3 c3                # 103e: mov ax, [di-3c3d]
          8b 86 c3 c3                # 1042: mov ax, [bp-3c3d]
          8b 87 c3 c3                # 1046: mov ax, [bx-3c3d]
          8b c0                      # 104a: mov ax, ax
          8b c1                      # 104c: mov ax, cx
          8b c2                      # 104e: mov ax, dx
          8b c3                      # 1050: mov ax, bx
          8b c4                      # 1052: mov ax, sp
          8b c5                      # 1054: mov ax, bp
          8b c6                      # 1056: mov ax, si
          8b c7                      # 1058: mov ax, di
          74 01                      # 105a: jz 105d
          cc                         # 105c: int3
          cb                         # 105d: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1002 size=2
      insn ip=0x1004 size=2
      insn ip=0x1006 size=2
      insn ip=0x1008 size=2
      insn ip=0x100a size=2
      insn ip=0x100c size=4
      insn ip=0x1010 size=2
      insn ip=0x1012 size=3
      insn ip=0x1015 size=3
      insn ip=0x1018 size=3
      insn ip=0x101b size=3
      insn ip=0x101e size=3
      insn ip=0x1021 size=3
      insn ip=0x1024 size=3
      insn ip=0x1027 size=3
      insn ip=0x102a size=4
      insn ip=0x102e size=4
      insn ip=0x1032 size=4
      insn ip=0x1036 size=4
      insn ip=0x103a size=4
      insn ip=0x103e size=4
      insn ip=0x1042 size=4
      insn ip=0x1046 size=4
      insn ip=0x104a size=2
      insn ip=0x104c size=2
      insn ip=0x104e size=2
      insn ip=0x1050 size=2
      insn ip=0x1052 size=2
      insn ip=0x1054 size=2
      insn ip=0x1056 size=2
      insn ip=0x1058 size=2
      insn ip=0x105a
      insn ip=0x105d
      disabled

  - id: insn/modrm-67-16
    about: Every ModRM form of 32-bit addressing without a SIB byte, chosen by a 67 prefix.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          67 8b 00                   # 1000: mov ax, [eax]
          67 8b 01                   # 1003: mov ax, [ecx]
          67 8b 02                   # 1006: mov ax, [edx]
          67 8b 03                   # 1009: mov ax, [ebx]
          67 8b 05 c3 c3 c3 c3       # 100c: addr32 mov ax, ds:c3c3c3c3
          67 8b 06                   # 1013: mov ax, [esi]
          67 8b 07                   # 1016: mov ax, [edi]
          67 8b 40 c3                # 1019: mov ax, [eax-3d]
          67 8b 41 c3                # 101d: mov ax, [ecx-3d]
          67 8b 42 c3                # 1021: mov ax, [edx-3d]
          67 8b 43 c3                # 1025: mov ax, [ebx-3d]
          67 8b 45 c3                # 1029: mov ax, [ebp-3d]
          67 8b 46 c3                # 102d: mov ax, [esi-3d]
          67 8b 47 c3                # 1031: mov ax, [edi-3d]
          67 8b 80 c3 c3 c3 c3       # 1035: mov ax, [eax-3c3c3c3d]
          67 8b 81 c3 c3 c3 c3       # 103c: mov ax, [ecx-3c3c3c3d]
          67 8b 82 c3 c3 c3 c3       # 1043: mov ax, [edx-3c3c3c3d]
          67 8b 83 c3 c3 c3 c3       # 104a: mov ax, [ebx-3c3c3c3d]
          67 8b 85 c3 c3 c3 c3       # 1051: mov ax, [ebp-3c3c3c3d]
          67 8b 86 c3 c3 c3 c3       # 1058: mov ax, [esi-3c3c3c3d]
          67 8b 87 c3 c3 c3 c3       # 105f: mov ax, [edi-3c3c3c3d]
          67 8b c0                   # 1066: addr32 mov ax, ax
          67 8b c1                   # 1069: addr32 mov ax, cx
          67 8b c2                   # 106c: addr32 mov ax, dx
          67 8b c3                   # 106f: addr32 mov ax, bx
          67 8b c4                   # 1072: addr32 mov ax, sp
          67 8b c5                   # 1075: addr32 mov ax, bp
          67 8b c6                   # 1078: addr32 mov ax, si
          67 8b c7                   # 107b: addr32 mov ax, di
          74 01                      # 107e: jz 1081
          cc                         # 1080: int3
          cb                         # 1081: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=3
      insn ip=0x1009 size=3
      insn ip=0x100c size=7
      insn ip=0x1013 size=3
      insn ip=0x1016 size=3
      insn ip=0x1019 size=4
      insn ip=0x101d size=4
      insn ip=0x1021 size=4
      insn ip=0x1025 size=4
      insn ip=0x1029 size=4
      insn ip=0x102d size=4
      insn ip=0x1031 size=4
      insn ip=0x1035 size=7
      insn ip=0x103c size=7
      insn ip=0x1043 size=7
      insn ip=0x104a size=7
      insn ip=0x1051 size=7
      insn ip=0x1058 size=7
      insn ip=0x105f size=7
      insn ip=0x1066 size=3
      insn ip=0x1069 size=3
      insn ip=0x106c size=3
      insn ip=0x106f size=3
      insn ip=0x1072 size=3
      insn ip=0x1075 size=3
      insn ip=0x1078 size=3
      insn ip=0x107b size=3
      insn ip=0x107e
      insn ip=0x1081
      disabled

  - id: insn/sib-67-16
    about: >-
      SIB forms of 32-bit addressing, chosen by a 67 prefix. Base 5 adds a displacement only with
      mod 0.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          67 8b 04 c3                # 1000: mov ax, [ebx+eax*8]
          67 8b 04 24                # 1004: mov ax, [esp]
          67 8b 04 25 c3 c3 c3 c3    # 1008: addr32 mov ax, ds:c3c3c3c3
          67 8b 04 c5 c3 c3 c3 c3    # 1010: mov ax, [eax*8-3c3c3c3d]
          67 8b 04 2d c3 c3 c3 c3    # 1018: mov ax, [ebp*1-3c3c3c3d]
          67 8b 04 6c                # 1020: mov ax, [esp+ebp*2]
          67 8b 44 c3 c3             # 1024: mov ax, [ebx+eax*8-3d]
          67 8b 44 24 c3             # 1029: mov ax, [esp-3d]
          67 8b 44 25 c3             # 102e: mov ax, [ebp+eiz*1-3d]
          67 8b 44 c5 c3             # 1033: mov ax, [ebp+eax*8-3d]
          67 8b 44 2d c3             # 1038: mov ax, [ebp+ebp*1-3d]
          67 8b 44 6c c3             # 103d: mov ax, [esp+ebp*2-3d]
          67 8b 84 c3 c3 c3 c3 c3    # 1042: mov ax, [ebx+eax*8-3c3c3c3d]
          67 8b 84 24 c3 c3 c3 c3    # 104a: mov ax, [esp-3c3c3c3d]
          67 8b 84 25 c3 c3 c3 c3    # 1052: mov ax, [ebp+eiz*1-3c3c3c3d]
          67 8b 84 c5 c3 c3 c3 c3    # 105a: mov ax, [ebp+eax*8-3c3c3c3d]
          67 8b 84 2d c3 c3 c3 c3    # 1062: mov ax, [ebp+ebp*1-3c3c3c3d]
          67 8b 84 6c c3 c3 c3 c3    # 106a: mov ax, [esp+ebp*2-3c3c3c3d]
          74 01                      # 1072: jz 1075
          cc                         # 1074: int3
          cb                         # 1075: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=8
      insn ip=0x1010 size=8
      insn ip=0x1018 size=8
      insn ip=0x1020 size=4
      insn ip=0x1024 size=5
      insn ip=0x1029 size=5
      insn ip=0x102e size=5
      insn ip=0x1033 size=5
      insn ip=0x1038 size=5
      insn ip=0x103d size=5
      insn ip=0x1042 size=8
      insn ip=0x104a size=8
      insn ip=0x1052 size=8
      insn ip=0x105a size=8
      insn ip=0x1062 size=8
      insn ip=0x106a size=8
      insn ip=0x1072
      insn ip=0x1075
      disabled

  - id: insn/moffs-67-16
    about: With 67, the address after a0 to a3 has the other size.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          67 a0 c3 c3 c3 c3          # 1000: addr32 mov al, ds:c3c3c3c3
          67 a1 c3 c3 c3 c3          # 1006: addr32 mov ax, ds:c3c3c3c3
          67 a2 c3 c3 c3 c3          # 100c: addr32 mov ds:c3c3c3c3, al
          67 a3 c3 c3 c3 c3          # 1012: addr32 mov ds:c3c3c3c3, ax
          74 01                      # 1018: jz 101b
          cc                         # 101a: int3
          cb                         # 101b: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=6
      insn ip=0x100c size=6
      insn ip=0x1012 size=6
      insn ip=0x1018
      insn ip=0x101b
      disabled

  - id: insn/moffs-66-16
    about: The operand size does not change the size of the address after a0 to a3.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          66 a1 c3 c3                # 1000: mov eax, ds:c3c3
          66 a3 c3 c3                # 1004: mov ds:c3c3, eax
          64 a1 c3 c3                # 1008: mov ax, fs:c3c3
          66 67 a1 c3 c3 c3 c3       # 100c: addr32 mov eax, ds:c3c3c3c3
          74 01                      # 1013: jz 1016
          cc                         # 1015: int3
          cb                         # 1016: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=7
      insn ip=0x1013
      insn ip=0x1016
      disabled

  - id: insn/immediate-66-16
    about: With 66, each full-size immediate has the other size.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          66 05 c3 c3 c3 c3          # 1000: add eax, c3c3c3c3
          66 0d c3 c3 c3 c3          # 1006: or eax, c3c3c3c3
          66 15 c3 c3 c3 c3          # 100c: adc eax, c3c3c3c3
          66 1d c3 c3 c3 c3          # 1012: sbb eax, c3c3c3c3
          66 25 c3 c3 c3 c3          # 1018: and eax, c3c3c3c3
          66 2d c3 c3 c3 c3          # 101e: sub eax, c3c3c3c3
          66 35 c3 c3 c3 c3          # 1024: xor eax, c3c3c3c3
          66 3d c3 c3 c3 c3          # 102a: cmp eax, c3c3c3c3
          66 68 c3 c3 c3 c3          # 1030: pushd c3c3c3c3
          66 69 43 c3 c3 c3 c3 c3    # 1036: imul eax, [bp+di-3d], c3c3c3c3
          66 81 43 c3 c3 c3 c3 c3    # 103e: add [bp+di-3d], c3c3c3c3
          66 a9 c3 c3 c3 c3          # 1046: test eax, c3c3c3c3
          66 c7 43 c3 c3 c3 c3 c3    # 104c: mov [bp+di-3d], c3c3c3c3
          66 f7 43 c3 c3 c3 c3 c3    # 1054: test [bp+di-3d], c3c3c3c3
          66 b8 c3 c3 c3 c3          # 105c: mov eax, c3c3c3c3
          66 bf c3 c3 c3 c3          # 1062: mov edi, c3c3c3c3
          74 01                      # 1068: jz 106b
          cc                         # 106a: int3
          cb                         # 106b: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=6
      insn ip=0x100c size=6
      insn ip=0x1012 size=6
      insn ip=0x1018 size=6
      insn ip=0x101e size=6
      insn ip=0x1024 size=6
      insn ip=0x102a size=6
      insn ip=0x1030 size=6
      insn ip=0x1036 size=8
      insn ip=0x103e size=8
      insn ip=0x1046 size=6
      insn ip=0x104c size=8
      insn ip=0x1054 size=8
      insn ip=0x105c size=6
      insn ip=0x1062 size=6
      insn ip=0x1068
      insn ip=0x106b
      disabled

  - id: insn/immediate-66-unchanged-16
    about: 66 does not change a byte immediate, and 67 changes no immediate.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          66 04 c3                   # 1000: data32 add al, c3
          66 6a c3                   # 1003: pushd ffffffc3
          66 6b c3 c3                # 1006: imul eax, ebx, ffffffc3
          66 83 c3 c3                # 100a: add ebx, ffffffc3
          66 b0 c3                   # 100e: data32 mov al, c3
          66 c1 c3 c3                # 1011: rol ebx, c3
          66 e5 c3                   # 1015: in eax, c3
          66 f6 c3 c3                # 1018: data32 test bl, c3
          67 05 c3 c3                # 101c: addr32 add ax, c3c3
          67 b8 c3 c3                # 1020: addr32 mov ax, c3c3
          67 81 c3 c3 c3             # 1024: addr32 add bx, c3c3
          74 01                      # 1029: jz 102c
          cc                         # 102b: int3
          cb                         # 102c: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=4
      insn ip=0x100a size=4
      insn ip=0x100e size=3
      insn ip=0x1011 size=4
      insn ip=0x1015 size=3
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=4
      insn ip=0x1024 size=5
      insn ip=0x1029
      insn ip=0x102c
      disabled

  - id: insn/immediate-after-displacement-16
    about: An immediate follows the ModRM byte, the SIB byte and the displacement.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          c7 83 c3 c3 c3 c3          # 1000: mov [bp+di-3c3d], c3c3
          80 06 c3 c3 c3             # 1006: add ds:c3c3, c3
          66 c7 83 c3 c3 c3 c3 c3 c3  # 100b: mov [bp+di-3c3d], c3c3c3c3
          69 83 c3 c3 c3 c3          # 1014: imul ax, [bp+di-3c3d], c3c3
          67 c7 84 c3 c3 c3 c3 c3 c3 c3  # 101a: mov [ebx+eax*8-3c3c3c3d], c3c3
          74 01                      # 1024: jz 1027
          cc                         # 1026: int3
          cb                         # 1027: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=5
      insn ip=0x100b size=9
      insn ip=0x1014 size=6
      insn ip=0x101a size=10
      insn ip=0x1024
      insn ip=0x1027
      disabled

  - id: insn/group-3-16
    about: Of f6 and f7, only TEST has an immediate.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          f6 43 c3 c3                # 1000: test [bp+di-3d], c3
          f6 c3 c3                   # 1004: test bl, c3
          f6 53 c3                   # 1007: not [bp+di-3d]
          f6 d3                      # 100a: not bl
          f6 5b c3                   # 100c: neg [bp+di-3d]
          f6 db                      # 100f: neg bl
          f6 63 c3                   # 1011: mul [bp+di-3d]
          f6 e3                      # 1014: mul bl
          f6 6b c3                   # 1016: imul [bp+di-3d]
          f6 eb                      # 1019: imul bl
          f6 73 c3                   # 101b: div [bp+di-3d]
          f6 f3                      # 101e: div bl
          f6 7b c3                   # 1020: idiv [bp+di-3d]
          f6 fb                      # 1023: idiv bl
          f7 43 c3 c3 c3             # 1025: test [bp+di-3d], c3c3
          f7 c3 c3 c3                # 102a: test bx, c3c3
          f7 53 c3                   # 102e: not [bp+di-3d]
          f7 d3                      # 1031: not bx
          f7 5b c3                   # 1033: neg [bp+di-3d]
          f7 db                      # 1036: neg bx
          f7 63 c3                   # 1038: mul [bp+di-3d]
          f7 e3                      # 103b: mul bx
          f7 6b c3                   # 103d: imul [bp+di-3d]
          f7 eb                      # 1040: imul bx
          f7 73 c3                   # 1042: div [bp+di-3d]
          f7 f3                      # 1045: div bx
          f7 7b c3                   # 1047: idiv [bp+di-3d]
          f7 fb                      # 104a: idiv bx
          74 01                      # 104c: jz 104f
          cc                         # 104e: int3
          cb                         # 104f: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=3
      insn ip=0x1007 size=3
      insn ip=0x100a size=2
      insn ip=0x100c size=3
      insn ip=0x100f size=2
      insn ip=0x1011 size=3
      insn ip=0x1014 size=2
      insn ip=0x1016 size=3
      insn ip=0x1019 size=2
      insn ip=0x101b size=3
      insn ip=0x101e size=2
      insn ip=0x1020 size=3
      insn ip=0x1023 size=2
      insn ip=0x1025 size=5
      insn ip=0x102a size=4
      insn ip=0x102e size=3
      insn ip=0x1031 size=2
      insn ip=0x1033 size=3
      insn ip=0x1036 size=2
      insn ip=0x1038 size=3
      insn ip=0x103b size=2
      insn ip=0x103d size=3
      insn ip=0x1040 size=2
      insn ip=0x1042 size=3
      insn ip=0x1045 size=2
      insn ip=0x1047 size=3
      insn ip=0x104a size=2
      insn ip=0x104c
      insn ip=0x104f
      disabled

  - id: insn/group-3-alias-16
    about: >-
      Processors run f6 /1 and f7 /1 as TEST with an immediate, although the SDM leaves them blank.
    rules: [INS-1]
    level: recommended
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          f6 cb c3                   # 1000: test bl, c3
          f7 4b c3 c3 c3             # 1003: test [bp+di-3d], c3c3
          74 01                      # 1008: jz 100b
          cc                         # 100a: int3
          cb                         # 100b: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=5
      insn ip=0x1008
      insn ip=0x100b
      disabled

  - id: insn/groups-16
    about: Each member of the arithmetic and shift groups has its group's length.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          81 c3 c3 c3                # 1000: add bx, c3c3
          81 cb c3 c3                # 1004: or bx, c3c3
          81 d3 c3 c3                # 1008: adc bx, c3c3
          81 db c3 c3                # 100c: sbb bx, c3c3
          81 e3 c3 c3                # 1010: and bx, c3c3
          81 eb c3 c3                # 1014: sub bx, c3c3
          81 f3 c3 c3                # 1018: xor bx, c3c3
          81 fb c3 c3                # 101c: cmp bx, c3c3
          c1 c3 c3                   # 1020: rol bx, c3
          c1 cb c3                   # 1023: ror bx, c3
          c1 d3 c3                   # 1026: rcl bx, c3
          c1 db c3                   # 1029: rcr bx, c3
          c1 e3 c3                   # 102c: shl bx, c3
          c1 eb c3                   # 102f: shr bx, c3
          c1 fb c3                   # 1032: sar bx, c3
          ff 43 c3                   # 1035: inc [bp+di-3d]
          ff c3                      # 1038: inc bx
          ff 4b c3                   # 103a: dec [bp+di-3d]
          ff cb                      # 103d: dec bx
          ff 73 c3                   # 103f: push [bp+di-3d]
          ff f3                      # 1042: push bx
          0f ba e3 c3                # 1044: bt bx, c3
          0f ba eb c3                # 1048: bts bx, c3
          0f ba f3 c3                # 104c: btr bx, c3
          0f ba fb c3                # 1050: btc bx, c3
          0f 73 f3 c3                # 1054: psllq mm3, c3
          66 0f 73 fb c3             # 1058: pslldq xmm3, c3
          74 01                      # 105d: jz 1060
          cc                         # 105f: int3
          cb                         # 1060: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=3
      insn ip=0x1023 size=3
      insn ip=0x1026 size=3
      insn ip=0x1029 size=3
      insn ip=0x102c size=3
      insn ip=0x102f size=3
      insn ip=0x1032 size=3
      insn ip=0x1035 size=3
      insn ip=0x1038 size=2
      insn ip=0x103a size=3
      insn ip=0x103d size=2
      insn ip=0x103f size=3
      insn ip=0x1042 size=2
      insn ip=0x1044 size=4
      insn ip=0x1048 size=4
      insn ip=0x104c size=4
      insn ip=0x1050 size=4
      insn ip=0x1054 size=4
      insn ip=0x1058 size=5
      insn ip=0x105d
      insn ip=0x1060
      disabled

  - id: insn/enter-16
    about: ENTER has a 16-bit and an 8-bit immediate, whatever the operand size.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          c8 c3 c3 c3                # 1000: enter c3c3, c3
          66 c8 c3 c3 c3             # 1004: enterd c3c3, c3
          74 01                      # 1009: jz 100c
          cc                         # 100b: int3
          cb                         # 100c: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=5
      insn ip=0x1009
      insn ip=0x100c
      disabled

  - id: insn/mov-cr-dr-16
    about: >-
      MOV to and from control and debug registers ignores mod, so there is never a SIB byte or a
      displacement.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          0f 20 04                   # 1000: mov esp, cr0
          0f 20 05                   # 1003: mov ebp, cr0
          0f 20 06                   # 1006: mov esi, cr0
          0f 20 43                   # 1009: mov ebx, cr0
          0f 20 83                   # 100c: mov ebx, cr0
          0f 21 04                   # 100f: mov esp, dr0
          0f 21 05                   # 1012: mov ebp, dr0
          0f 21 06                   # 1015: mov esi, dr0
          0f 21 43                   # 1018: mov ebx, dr0
          0f 21 83                   # 101b: mov ebx, dr0
          0f 22 04                   # 101e: mov cr0, esp
          0f 22 05                   # 1021: mov cr0, ebp
          0f 22 06                   # 1024: mov cr0, esi
          0f 22 43                   # 1027: mov cr0, ebx
          0f 22 83                   # 102a: mov cr0, ebx
          0f 23 04                   # 102d: mov dr0, esp
          0f 23 05                   # 1030: mov dr0, ebp
          0f 23 06                   # 1033: mov dr0, esi
          0f 23 43                   # 1036: mov dr0, ebx
          0f 23 83                   # 1039: mov dr0, ebx
          74 01                      # 103c: jz 103f
          cc                         # 103e: int3
          cb                         # 103f: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=3
      insn ip=0x1009 size=3
      insn ip=0x100c size=3
      insn ip=0x100f size=3
      insn ip=0x1012 size=3
      insn ip=0x1015 size=3
      insn ip=0x1018 size=3
      insn ip=0x101b size=3
      insn ip=0x101e size=3
      insn ip=0x1021 size=3
      insn ip=0x1024 size=3
      insn ip=0x1027 size=3
      insn ip=0x102a size=3
      insn ip=0x102d size=3
      insn ip=0x1030 size=3
      insn ip=0x1033 size=3
      insn ip=0x1036 size=3
      insn ip=0x1039 size=3
      insn ip=0x103c
      insn ip=0x103f
      disabled

  - id: insn/prefixes-16
    about: Segment, LOCK and repeat prefixes add one byte each.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          26 8b 43 c3                # 1000: mov ax, es:[bp+di-3d]
          2e 8b 43 c3                # 1004: mov ax, cs:[bp+di-3d]
          36 8b 43 c3                # 1008: mov ax, ss:[bp+di-3d]
          3e 8b 43 c3                # 100c: mov ax, ds:[bp+di-3d]
          64 8b 43 c3                # 1010: mov ax, fs:[bp+di-3d]
          65 8b 43 c3                # 1014: mov ax, gs:[bp+di-3d]
          f0 01 43 c3                # 1018: lock add [bp+di-3d], ax
          f3 a4                      # 101c: rep movs es:[di], ds:[si]
          f2 ae                      # 101e: repnz scas al, es:[di]
          f3 90                      # 1020: pause
          f2 f0 01 43 c3             # 1022: xacquire lock add [bp+di-3d], ax
          f3 f0 01 43 c3             # 1027: xrelease lock add [bp+di-3d], ax
          f3 66 a5                   # 102c: rep movs es:[di], ds:[si]
          64 67 f3 a4                # 102f: rep movs es:[edi], fs:[esi]
          74 01                      # 1033: jz 1036
          cc                         # 1035: int3
          cb                         # 1036: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=2
      insn ip=0x101e size=2
      insn ip=0x1020 size=2
      insn ip=0x1022 size=5
      insn ip=0x1027 size=5
      insn ip=0x102c size=3
      insn ip=0x102f size=4
      insn ip=0x1033
      insn ip=0x1036
      disabled

  - id: insn/prefixes-repeated-16
    about: A size prefix that is repeated counts once, wherever it stands among the others.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          66 66 05 c3 c3 c3 c3       # 1000: data32 add eax, c3c3c3c3
          67 67 a1 c3 c3 c3 c3       # 1007: addr32 addr32 mov ax, ds:c3c3c3c3
          66 2e 05 c3 c3 c3 c3       # 100e: cs add eax, c3c3c3c3
          2e 66 05 c3 c3 c3 c3       # 1015: cs add eax, c3c3c3c3
          67 26 66 81 c3 c3 c3 c3 c3  # 101c: addr32 es add ebx, c3c3c3c3
          66 f3 0f b8 c3             # 1025: popcnt eax, ebx
          74 01                      # 102a: jz 102d
          cc                         # 102c: int3
          cb                         # 102d: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=7
      insn ip=0x100e size=7
      insn ip=0x1015 size=7
      insn ip=0x101c size=9
      insn ip=0x1025 size=5
      insn ip=0x102a
      insn ip=0x102d
      disabled

  - id: insn/fifteen-bytes-16
    about: An instruction may be 15 bytes long.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 8b c3  # 1000: mov behind 13 prefixes
          3e 26 66 67 c7 84 c3 c3 c3 c3 c3 c3 c3 c3 c3  # 100f: ds mov es:[ebx+eax*8-3c3c3c3d], c3c3c3c3
          74 01                      # 101e: jz 1021
          cc                         # 1020: int3
          cb                         # 1021: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=15
      insn ip=0x100f size=15
      insn ip=0x101e
      insn ip=0x1021
      disabled

  - id: insn/system-groups-16
    about: Members of the groups 0f 00, 0f 01, 0f ae and 0f c7 that are no branch.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          0f 00 43 c3                # 1000: sldt [bp+di-3d]
          0f 00 4b c3                # 1004: str [bp+di-3d]
          0f 00 53 c3                # 1008: lldt [bp+di-3d]
          0f 00 5b c3                # 100c: ltr [bp+di-3d]
          0f 00 63 c3                # 1010: verr [bp+di-3d]
          0f 00 6b c3                # 1014: verw [bp+di-3d]
          0f 01 43 c3                # 1018: sgdtw [bp+di-3d]
          0f 01 4b c3                # 101c: sidtw [bp+di-3d]
          0f 01 53 c3                # 1020: lgdtw [bp+di-3d]
          0f 01 5b c3                # 1024: lidtw [bp+di-3d]
          0f 01 63 c3                # 1028: smsw [bp+di-3d]
          0f 01 73 c3                # 102c: lmsw [bp+di-3d]
          0f 01 7b c3                # 1030: invlpg [bp+di-3d]
          0f 01 c4                   # 1034: vmxoff
          0f 01 c8                   # 1037: monitor
          0f 01 c9                   # 103a: mwait
          0f 01 ca                   # 103d: clac
          0f 01 cb                   # 1040: stac
          0f 01 d0                   # 1043: xgetbv
          0f 01 d1                   # 1046: xsetbv
          0f 01 d6                   # 1049: xtest
          0f 01 e3                   # 104c: smsw bx
          0f 01 ee                   # 104f: rdpkru
          0f 01 ef                   # 1052: wrpkru
          0f 01 f9                   # 1055: rdtscp
          0f ae 43 c3                # 1058: fxsave [bp+di-3d]
          0f ae 4b c3                # 105c: fxrstor [bp+di-3d]
          0f ae 53 c3                # 1060: ldmxcsr [bp+di-3d]
          0f ae 5b c3                # 1064: stmxcsr [bp+di-3d]
          0f ae 63 c3                # 1068: xsave [bp+di-3d]
          0f ae 6b c3                # 106c: xrstor [bp+di-3d]
          0f ae 73 c3                # 1070: xsaveopt [bp+di-3d]
          0f ae 7b c3                # 1074: clflush [bp+di-3d]
          0f ae e8                   # 1078: lfence
          0f ae f0                   # 107b: mfence
          0f ae f8                   # 107e: sfence
          0f c7 4b c3                # 1081: cmpxchg8b [bp+di-3d]
          0f c7 5b c3                # 1085: xrstors [bp+di-3d]
          0f c7 63 c3                # 1089: xsavec [bp+di-3d]
          0f c7 6b c3                # 108d: xsaves [bp+di-3d]
          0f c7 7b c3                # 1091: vmptrst [bp+di-3d]
          0f c7 f3                   # 1095: rdrand bx
          0f c7 fb                   # 1098: rdseed bx
          66 0f c7 73 c3             # 109b: vmclear [bp+di-3d]
          f3 0f c7 73 c3             # 10a0: vmxon [bp+di-3d]
          74 01                      # 10a5: jz 10a8
          cc                         # 10a7: int3
          cb                         # 10a8: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=4
      insn ip=0x1024 size=4
      insn ip=0x1028 size=4
      insn ip=0x102c size=4
      insn ip=0x1030 size=4
      insn ip=0x1034 size=3
      insn ip=0x1037 size=3
      insn ip=0x103a size=3
      insn ip=0x103d size=3
      insn ip=0x1040 size=3
      insn ip=0x1043 size=3
      insn ip=0x1046 size=3
      insn ip=0x1049 size=3
      insn ip=0x104c size=3
      insn ip=0x104f size=3
      insn ip=0x1052 size=3
      insn ip=0x1055 size=3
      insn ip=0x1058 size=4
      insn ip=0x105c size=4
      insn ip=0x1060 size=4
      insn ip=0x1064 size=4
      insn ip=0x1068 size=4
      insn ip=0x106c size=4
      insn ip=0x1070 size=4
      insn ip=0x1074 size=4
      insn ip=0x1078 size=3
      insn ip=0x107b size=3
      insn ip=0x107e size=3
      insn ip=0x1081 size=4
      insn ip=0x1085 size=4
      insn ip=0x1089 size=4
      insn ip=0x108d size=4
      insn ip=0x1091 size=4
      insn ip=0x1095 size=3
      insn ip=0x1098 size=3
      insn ip=0x109b size=5
      insn ip=0x10a0 size=5
      insn ip=0x10a5
      insn ip=0x10a8
      disabled

  - id: insn/x87-16
    about: >-
      Each x87 escape has a ModRM byte, for memory and for registers. FWAIT is an instruction of its
      own.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          d8 43 c3                   # 1000: fadd [bp+di-3d]
          d8 83 c3 c3                # 1003: fadd [bp+di-3c3d]
          d8 c3                      # 1007: fadd st, st(3)
          d9 43 c3                   # 1009: fld [bp+di-3d]
          d9 83 c3 c3                # 100c: fld [bp+di-3c3d]
          d9 c3                      # 1010: fld st(3)
          da 43 c3                   # 1012: fiadd [bp+di-3d]
          da 83 c3 c3                # 1015: fiadd [bp+di-3c3d]
          da c3                      # 1019: fcmovb st, st(3)
          db 43 c3                   # 101b: fild [bp+di-3d]
          db 83 c3 c3                # 101e: fild [bp+di-3c3d]
          db c3                      # 1022: fcmovnb st, st(3)
          dc 43 c3                   # 1024: fadd [bp+di-3d]
          dc 83 c3 c3                # 1027: fadd [bp+di-3c3d]
          dc c3                      # 102b: fadd st(3), st
          dd 43 c3                   # 102d: fld [bp+di-3d]
          dd 83 c3 c3                # 1030: fld [bp+di-3c3d]
          dd c3                      # 1034: ffree st(3)
          de 43 c3                   # 1036: fiadd [bp+di-3d]
          de 83 c3 c3                # 1039: fiadd [bp+di-3c3d]
          de c3                      # 103d: faddp st(3), st
          df 43 c3                   # 103f: fild [bp+di-3d]
          df 83 c3 c3                # 1042: fild [bp+di-3c3d]
          df e0                      # 1046: fnstsw ax
          d9 e8                      # 1048: fld1
          d9 fc                      # 104a: frndint
          9b                         # 104c: fwait
          90                         # 104d: nop
          74 01                      # 104e: jz 1051
          cc                         # 1050: int3
          cb                         # 1051: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=4
      insn ip=0x1007 size=2
      insn ip=0x1009 size=3
      insn ip=0x100c size=4
      insn ip=0x1010 size=2
      insn ip=0x1012 size=3
      insn ip=0x1015 size=4
      insn ip=0x1019 size=2
      insn ip=0x101b size=3
      insn ip=0x101e size=4
      insn ip=0x1022 size=2
      insn ip=0x1024 size=3
      insn ip=0x1027 size=4
      insn ip=0x102b size=2
      insn ip=0x102d size=3
      insn ip=0x1030 size=4
      insn ip=0x1034 size=2
      insn ip=0x1036 size=3
      insn ip=0x1039 size=4
      insn ip=0x103d size=2
      insn ip=0x103f size=3
      insn ip=0x1042 size=4
      insn ip=0x1046 size=2
      insn ip=0x1048 size=2
      insn ip=0x104a size=2
      insn ip=0x104c size=1
      insn ip=0x104d size=1
      insn ip=0x104e
      insn ip=0x1051
      disabled

  - id: insn/hint-nops-16
    about: Prefetches, long NOPs and ENDBR have a ModRM byte.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          f3 0f 1e fa                # 1000: endbr64
          f3 0f 1e fb                # 1004: endbr32
          0f 1f 00                   # 1008: nop [bx+si]
          0f 1f 40 00                # 100b: nop [bx+si+0]
          0f 1f 83 c3 c3             # 100f: nop [bp+di-3c3d]
          66 0f 1f 43 c3             # 1014: nop [bp+di-3d]
          0f 0d 4b c3                # 1019: prefetchw [bp+di-3d]
          0f 18 43 c3                # 101d: prefetchnta [bp+di-3d]
          0f 18 4b c3                # 1021: prefetcht0 [bp+di-3d]
          0f 18 53 c3                # 1025: prefetcht1 [bp+di-3d]
          0f 18 5b c3                # 1029: prefetcht2 [bp+di-3d]
          74 01                      # 102d: jz 1030
          cc                         # 102f: int3
          cb                         # 1030: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=3
      insn ip=0x100b size=4
      insn ip=0x100f size=5
      insn ip=0x1014 size=5
      insn ip=0x1019 size=4
      insn ip=0x101d size=4
      insn ip=0x1021 size=4
      insn ip=0x1025 size=4
      insn ip=0x1029 size=4
      insn ip=0x102d
      insn ip=0x1030
      disabled

  - id: insn/reserved-nops-16
    about: The opcodes from 0f 19 to 0f 1e that have no other use run as NOPs with a ModRM byte.
    rules: [INS-1]
    level: recommended
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          0f 19 4b c3                # 1000: nop [bp+di-3d]
          0f 1c 4b c3                # 1004: nop [bp+di-3d]
          0f 1d 4b c3                # 1008: nop [bp+di-3d]
          0f 1e 4b c3                # 100c: nop [bp+di-3d]
          74 01                      # 1010: jz 1013
          cc                         # 1012: int3
          cb                         # 1013: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010
      insn ip=0x1013
      disabled

  - id: insn/lds-les-bound-16
    about: With a memory operand, c4, c5 and 62 are LES, LDS and BOUND, not VEX and EVEX.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          c4 03                      # 1000: les ax, [bp+di]
          c4 7b c3                   # 1002: les di, [bp+di-3d]
          c4 bb c3 c3                # 1005: les di, [bp+di-3c3d]
          c5 03                      # 1009: lds ax, [bp+di]
          c5 7b c3                   # 100b: lds di, [bp+di-3d]
          c5 bb c3 c3                # 100e: lds di, [bp+di-3c3d]
          62 03                      # 1012: bound ax, [bp+di]
          62 7b c3                   # 1014: bound di, [bp+di-3d]
          62 bb c3 c3                # 1017: bound di, [bp+di-3c3d]
          74 01                      # 101b: jz 101e
          cc                         # 101d: int3
          cb                         # 101e: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1002 size=3
      insn ip=0x1005 size=4
      insn ip=0x1009 size=2
      insn ip=0x100b size=3
      insn ip=0x100e size=4
      insn ip=0x1012 size=2
      insn ip=0x1014 size=3
      insn ip=0x1017 size=4
      insn ip=0x101b
      insn ip=0x101e
      disabled

  - id: insn/salc-16
    about: d6 is a one-byte instruction that the SDM long left blank.
    rules: [INS-1]
    level: recommended
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          d6                         # 1000: salc
          74 01                      # 1001: jz 1004
          cc                         # 1003: int3
          cb                         # 1004: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=1
      insn ip=0x1001
      insn ip=0x1004
      disabled

  - id: insn/vex-2-16
    about: The two-byte VEX prefix implies the 0f map.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          c5 f8 77                   # 1000: vzeroupper
          c5 fc 77                   # 1003: vzeroall
          c5 f8 58 c3                # 1006: vaddps xmm0, xmm0, xmm3
          c5 fd 6f 83 c3 c3          # 100a: vmovdqa ymm0, [bp+di-3c3d]
          c5 f9 70 c3 c3             # 1010: vpshufd xmm0, xmm3, c3
          c5 f8 c2 83 c3 c3 c3       # 1015: vcmpps xmm0, xmm0, [bp+di-3c3d], c3
          c5 f9 73 db c3             # 101c: vpsrldq xmm0, xmm3, c3
          67 c5 f8 10 83 c3 c3 c3 c3  # 1021: vmovups xmm0, [ebx-3c3c3c3d]
          74 01                      # 102a: jz 102d
          cc                         # 102c: int3
          cb                         # 102d: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=4
      insn ip=0x100a size=6
      insn ip=0x1010 size=5
      insn ip=0x1015 size=7
      insn ip=0x101c size=5
      insn ip=0x1021 size=9
      insn ip=0x102a
      insn ip=0x102d
      disabled

  - id: insn/vex-3-16
    about: >-
      The three-byte VEX prefix names the map, and every opcode of the 0f 3a map has an immediate.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          c4 e1 78 77                # 1000: vzeroupper
          c4 e1 78 58 c3             # 1004: vaddps xmm0, xmm0, xmm3
          c4 e2 79 00 83 c3 c3       # 1009: vpshufb xmm0, xmm0, [bp+di-3c3d]
          c4 e3 79 0f 83 c3 c3 c3    # 1010: vpalignr xmm0, xmm0, [bp+di-3c3d], c3
          c4 e3 79 4a c3 30          # 1018: vblendvps xmm0, xmm0, xmm3, xmm3
          c4 e2 78 f2 c3             # 101e: andn eax, eax, ebx
          c4 e3 7b f0 c3 c3          # 1023: rorx eax, ebx, c3
          74 01                      # 1029: jz 102c
          cc                         # 102b: int3
          cb                         # 102c: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=5
      insn ip=0x1009 size=7
      insn ip=0x1010 size=8
      insn ip=0x1018 size=6
      insn ip=0x101e size=5
      insn ip=0x1023 size=6
      insn ip=0x1029
      insn ip=0x102c
      disabled

  - id: insn/evex-16
    about: EVEX has three bytes of payload, and a scaled displacement is still one byte.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          62 f1 7c 48 58 c3          # 1000: vaddps zmm0, zmm0, zmm3
          62 f1 7c 48 58 43 c3       # 1006: vaddps zmm0, zmm0, [bp+di-f40]
          62 f1 7c 58 58 83 c3 c3    # 100d: vaddps zmm0, zmm0, DWORD BCST [bp+di-3c3d]
          62 f1 7c 78 58 c3          # 1015: vaddps zmm0, zmm0, zmm3{rz-sae}
          62 f1 7d 48 70 c3 c3       # 101b: vpshufd zmm0, zmm3, c3
          62 f2 7d 48 00 83 c3 c3    # 1022: vpshufb zmm0, zmm0, [bp+di-3c3d]
          62 f3 7d 48 25 83 c3 c3 c3  # 102a: vpternlogd zmm0, zmm0, [bp+di-3c3d], c3
          67 62 f1 7c 48 10 83 c3 c3 c3 c3  # 1033: vmovups zmm0, [ebx-3c3c3c3d]
          74 01                      # 103e: jz 1041
          cc                         # 1040: int3
          cb                         # 1041: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=7
      insn ip=0x100d size=8
      insn ip=0x1015 size=6
      insn ip=0x101b size=7
      insn ip=0x1022 size=8
      insn ip=0x102a size=9
      insn ip=0x1033 size=11
      insn ip=0x103e
      insn ip=0x1041
      disabled

  - id: insn/three-byte-16
    about: >-
      Three-byte opcodes take 16-bit addressing too, and a 66 that is part of the opcode changes no
      size.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          0f 38 00 83 c3 c3          # 1000: pshufb mm0, [bp+di-3c3d]
          66 0f 38 00 83 c3 c3       # 1006: pshufb xmm0, [bp+di-3c3d]
          0f 3a 0f 83 c3 c3 c3       # 100d: palignr mm0, [bp+di-3c3d], c3
          66 0f 3a 63 83 c3 c3 c3    # 1014: pcmpistri xmm0, [bp+di-3c3d], c3
          f2 0f 38 f1 83 c3 c3       # 101c: crc32 eax, [bp+di-3c3d]
          74 01                      # 1023: jz 1026
          cc                         # 1025: int3
          cb                         # 1026: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 00                      # mode.exec 16-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=7
      insn ip=0x100d size=7
      insn ip=0x1014 size=8
      insn ip=0x101c size=7
      insn ip=0x1023
      insn ip=0x1026
      disabled
