# Addressing forms, prefixes and the opcodes whose length has a rule of its own, in 32-bit code.
# Operand bytes are c3, a RET, so that a length too short also derails a decoder that lists only
# branches.
format: 1
topic: flow
vectors:
  - id: insn/modrm-32
    about: Every ModRM form of 32-bit addressing without a SIB byte.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          8b 00                      # 1000: mov eax, [eax]
          8b 01                      # 1002: mov eax, [ecx]
          8b 02                      # 1004: mov eax, [edx]
          8b 03                      # 1006: mov eax, [ebx]
          8b 05 c3 c3 c3 c3          # 1008: mov eax, ds:c3c3c3c3
          8b 06                      # 100e: mov eax, [esi]
          8b 07                      # 1010: mov eax, [edi]
          8b 40 c3                   # 1012: mov eax, [eax-3d]
          8b 41 c3                   # 1015: mov eax, [ecx-3d]
          8b 42 c3                   # 1018: mov eax, [edx-3d]
          8b 43 c3                   # 101b: mov eax, [ebx-3d]
          8b 45 c3                   # 101e: mov eax, [ebp-3d]
          8b 46 c3                   # 1021: mov eax, [esi-3d]
          8b 47 c3                   # 1024: mov eax, [edi-3d]
          8b 80 c3 c3 c3 c3          # 1027: mov eax, [eax-3c3c3c3d]
          8b 81 c3 c3 c3 c3          # 102d: mov eax, [ecx-3c3c3c3d]
          8b 82 c3 c3 c3 c3          # 1033: mov eax, [edx-3c3c3c3d]
          8b 83 c3 c3 c3 c3          # 1039: mov eax, [ebx-3c3c3c3d]
          8b 85 c3 c3 c3 c3          # 103f: mov eax, [ebp-3c3c3c3d]
          8b 86 c3 c3 c3 c3          # 1045: mov eax, [esi-3c3c3c3d]
          8b 87 c3 c3 c3 c3          # 104b: mov eax, [edi-3c3c3c3d]
          8b c0                      # 1051: mov eax, eax
          8b c1                      # 1053: mov eax, ecx
          8b c2                      # 1055: mov eax, edx
          8b c3                      # 1057: mov eax, ebx
          8b c4                      # 1059: mov eax, esp
          8b c5                      # 105b: mov eax, ebp
          8b c6                      # 105d: mov eax, esi
          8b c7                      # 105f: mov eax, edi
          74 01                      # 1061: jz 1064
          cc                         # 1063: int3
          cb                         # 1064: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1002 size=2
      insn ip=0x1004 size=2
      insn ip=0x1006 size=2
      insn ip=0x1008 size=6
      insn ip=0x100e size=2
      insn ip=0x1010 size=2
      insn ip=0x1012 size=3
      insn ip=0x1015 size=3
      insn ip=0x1018 size=3
      insn ip=0x101b size=3
      insn ip=0x101e size=3
      insn ip=0x1021 size=3
      insn ip=0x1024 size=3
      insn ip=0x1027 size=6
      insn ip=0x102d size=6
      insn ip=0x1033 size=6
      insn ip=0x1039 size=6
      insn ip=0x103f size=6
      insn ip=0x1045 size=6
      insn ip=0x104b size=6
      insn ip=0x1051 size=2
      insn ip=0x1053 size=2
      insn ip=0x1055 size=2
      insn ip=0x1057 size=2
      insn ip=0x1059 size=2
      insn ip=0x105b size=2
      insn ip=0x105d size=2
      insn ip=0x105f size=2
      insn ip=0x1061
      insn ip=0x1064
      disabled

  - id: insn/sib-32
    about: SIB forms of 32-bit addressing. Base 5 adds a displacement only with mod 0.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          8b 04 c3                   # 1000: mov eax, [ebx+eax*8]
          8b 04 24                   # 1003: mov eax, [esp]
          8b 04 25 c3 c3 c3 c3       # 1006: mov eax, [eiz*1-3c3c3c3d]
          8b 04 c5 c3 c3 c3 c3       # 100d: mov eax, [eax*8-3c3c3c3d]
          8b 04 2d c3 c3 c3 c3       # 1014: mov eax, [ebp*1-3c3c3c3d]
          8b 04 6c                   # 101b: mov eax, [esp+ebp*2]
          8b 44 c3 c3                # 101e: mov eax, [ebx+eax*8-3d]
          8b 44 24 c3                # 1022: mov eax, [esp-3d]
          8b 44 25 c3                # 1026: mov eax, [ebp+eiz*1-3d]
          8b 44 c5 c3                # 102a: mov eax, [ebp+eax*8-3d]
          8b 44 2d c3                # 102e: mov eax, [ebp+ebp*1-3d]
          8b 44 6c c3                # 1032: mov eax, [esp+ebp*2-3d]
          8b 84 c3 c3 c3 c3 c3       # 1036: mov eax, [ebx+eax*8-3c3c3c3d]
          8b 84 24 c3 c3 c3 c3       # 103d: mov eax, [esp-3c3c3c3d]
          8b 84 25 c3 c3 c3 c3       # 1044: mov eax, [ebp+eiz*1-3c3c3c3d]
          8b 84 c5 c3 c3 c3 c3       # 104b: mov eax, [ebp+eax*8-3c3c3c3d]
          8b 84 2d c3 c3 c3 c3       # 1052: mov eax, [ebp+ebp*1-3c3c3c3d]
          8b 84 6c c3 c3 c3 c3       # 1059: mov eax, [esp+ebp*2-3c3c3c3d]
          74 01                      # 1060: jz 1063
          cc                         # 1062: int3
          cb                         # 1063: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=7
      insn ip=0x100d size=7
      insn ip=0x1014 size=7
      insn ip=0x101b size=3
      insn ip=0x101e size=4
      insn ip=0x1022 size=4
      insn ip=0x1026 size=4
      insn ip=0x102a size=4
      insn ip=0x102e size=4
      insn ip=0x1032 size=4
      insn ip=0x1036 size=7
      insn ip=0x103d size=7
      insn ip=0x1044 size=7
      insn ip=0x104b size=7
      insn ip=0x1052 size=7
      insn ip=0x1059 size=7
      insn ip=0x1060
      insn ip=0x1063
      disabled

  - id: insn/modrm-67-32
    about: >-
      Every ModRM form of 16-bit addressing, chosen by a 67 prefix. There is no SIB byte, and a bare
      displacement is rm 6.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          67 8b 00                   # 1000: mov eax, [bx+si]
          67 8b 01                   # 1003: mov eax, [bx+di]
          67 8b 02                   # 1006: mov eax, [bp+si]
          67 8b 03                   # 1009: mov eax, [bp+di]
          67 8b 04                   # 100c: mov eax, [si]
          67 8b 05                   # 100f: mov eax, [di]
          67 8b 06 c3 c3             # 1012: mov eax, ds:c3c3
          67 8b 07                   # 1017: mov eax, [bx]
          67 8b 40 c3                # 101a: mov eax, [bx+si-3d]
          67 8b 41 c3                # 101e: mov eax, [bx+di-3d]
          67 8b 42 c3                # 1022: mov eax, [bp+si-3d]
          67 8b 43 c3                # 1026: mov eax, [bp+di-3d]
          67 8b 44 c3                # 102a: mov eax, [si-3d]
          67 8b 45 c3                # 102e: mov eax, [di-3d]
          67 8b 46 c3                # 1032: mov eax, [bp-3d]
          67 8b 47 c3                # 1036: mov eax, [bx-3d]
          67 8b 80 c3 c3             # 103a: mov eax, [bx+si-3c3d]
          67 8b 81 c3 c3             # 103f: mov eax, [bx+di-3c3d]
          67 8b 82 c3 c3             # 1044: mov eax, [bp+si-3c3d]
          67 8b 83 c3 c3             # 1049: mov eax, [bp+di-3c3d]
          67 8b 84 c3 c3             # 104e: mov eax, [si-3c3d]
          67 8b 85 c3 c3             # 1053: mov eax, [di-3c3d]
          67 8b 86 c3 c3             # 1058: mov eax, [bp-3c3d]
          67 8b 87 c3 c3             # 105d: mov eax, [bx-3c3d]
          67 8b c0                   # 1062: addr16 mov eax, eax
          67 8b c1                   # 1065: addr16 mov eax, ecx
          67 8b c2                   # 1068: addr16 mov eax, edx
          67 8b c3                   # 106b: addr16 mov eax, ebx
          67 8b c4                   # 106e: addr16 mov eax, esp
          67 8b c5                   # 1071: addr16 mov eax, ebp
          67 8b c6                   # 1074: addr16 mov eax, esi
          67 8b c7                   # 1077: addr16 mov eax, edi
          74 01                      # 107a: jz 107d
          cc                         # 107c: int3
          cb                         # 107d: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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
      insn ip=0x1012 size=5
      insn ip=0x1017 size=3
      insn ip=0x101a size=4
      insn ip=0x101e size=4
      insn ip=0x1022 size=4
      insn ip=0x1026 size=4
      insn ip=0x102a size=4
      insn ip=0x102e size=4
      insn ip=0x1032 size=4
      insn ip=0x1036 size=4
      insn ip=0x103a size=5
      insn ip=0x103f size=5
      insn ip=0x1044 size=5
      insn ip=0x1049 size=5
      insn ip=0x104e size=5
      insn ip=0x1053 size=5
      insn ip=0x1058 size=5
      insn ip=0x105d size=5
      insn ip=0x1062 size=3
      insn ip=0x1065 size=3
      insn ip=0x1068 size=3
      insn ip=0x106b size=3
      insn ip=0x106e size=3
      insn ip=0x1071 size=3
      insn ip=0x1074 size=3
      insn ip=0x1077 size=3
      insn ip=0x107a
      insn ip=0x107d
      disabled

  - id: insn/moffs-67-32
    about: With 67, the address after a0 to a3 has the other size.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          67 a0 c3 c3                # 1000: addr16 mov al, ds:c3c3
          67 a1 c3 c3                # 1004: addr16 mov eax, ds:c3c3
          67 a2 c3 c3                # 1008: addr16 mov ds:c3c3, al
          67 a3 c3 c3                # 100c: addr16 mov ds:c3c3, eax
          74 01                      # 1010: jz 1013
          cc                         # 1012: int3
          cb                         # 1013: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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

  - id: insn/moffs-66-32
    about: The operand size does not change the size of the address after a0 to a3.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          66 a1 c3 c3 c3 c3          # 1000: mov ax, ds:c3c3c3c3
          66 a3 c3 c3 c3 c3          # 1006: mov ds:c3c3c3c3, ax
          64 a1 c3 c3 c3 c3          # 100c: mov eax, fs:c3c3c3c3
          66 67 a1 c3 c3             # 1012: addr16 mov ax, ds:c3c3
          74 01                      # 1017: jz 101a
          cc                         # 1019: int3
          cb                         # 101a: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=6
      insn ip=0x100c size=6
      insn ip=0x1012 size=5
      insn ip=0x1017
      insn ip=0x101a
      disabled

  - id: insn/immediate-66-32
    about: With 66, each full-size immediate has the other size.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          66 05 c3 c3                # 1000: add ax, c3c3
          66 0d c3 c3                # 1004: or ax, c3c3
          66 15 c3 c3                # 1008: adc ax, c3c3
          66 1d c3 c3                # 100c: sbb ax, c3c3
          66 25 c3 c3                # 1010: and ax, c3c3
          66 2d c3 c3                # 1014: sub ax, c3c3
          66 35 c3 c3                # 1018: xor ax, c3c3
          66 3d c3 c3                # 101c: cmp ax, c3c3
          66 68 c3 c3                # 1020: pushw c3c3
          66 69 43 c3 c3 c3          # 1024: imul ax, [ebx-3d], c3c3
          66 81 43 c3 c3 c3          # 102a: add [ebx-3d], c3c3
          66 a9 c3 c3                # 1030: test ax, c3c3
          66 c7 43 c3 c3 c3          # 1034: mov [ebx-3d], c3c3
          66 f7 43 c3 c3 c3          # 103a: test [ebx-3d], c3c3
          66 b8 c3 c3                # 1040: mov ax, c3c3
          66 bf c3 c3                # 1044: mov di, c3c3
          74 01                      # 1048: jz 104b
          cc                         # 104a: int3
          cb                         # 104b: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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
      insn ip=0x1024 size=6
      insn ip=0x102a size=6
      insn ip=0x1030 size=4
      insn ip=0x1034 size=6
      insn ip=0x103a size=6
      insn ip=0x1040 size=4
      insn ip=0x1044 size=4
      insn ip=0x1048
      insn ip=0x104b
      disabled

  - id: insn/immediate-66-unchanged-32
    about: 66 does not change a byte immediate, and 67 changes no immediate.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          66 04 c3                   # 1000: data16 add al, c3
          66 6a c3                   # 1003: pushw ffc3
          66 6b c3 c3                # 1006: imul ax, bx, ffc3
          66 83 c3 c3                # 100a: add bx, ffc3
          66 b0 c3                   # 100e: data16 mov al, c3
          66 c1 c3 c3                # 1011: rol bx, c3
          66 e5 c3                   # 1015: in ax, c3
          66 f6 c3 c3                # 1018: data16 test bl, c3
          67 05 c3 c3 c3 c3          # 101c: addr16 add eax, c3c3c3c3
          67 b8 c3 c3 c3 c3          # 1022: addr16 mov eax, c3c3c3c3
          67 81 c3 c3 c3 c3 c3       # 1028: addr16 add ebx, c3c3c3c3
          74 01                      # 102f: jz 1032
          cc                         # 1031: int3
          cb                         # 1032: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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
      insn ip=0x101c size=6
      insn ip=0x1022 size=6
      insn ip=0x1028 size=7
      insn ip=0x102f
      insn ip=0x1032
      disabled

  - id: insn/immediate-after-displacement-32
    about: An immediate follows the ModRM byte, the SIB byte and the displacement.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          c7 83 c3 c3 c3 c3 c3 c3 c3 c3  # 1000: mov [ebx-3c3c3c3d], c3c3c3c3
          80 05 c3 c3 c3 c3 c3       # 100a: add ds:c3c3c3c3, c3
          66 c7 83 c3 c3 c3 c3 c3 c3  # 1011: mov [ebx-3c3c3c3d], c3c3
          69 83 c3 c3 c3 c3 c3 c3 c3 c3  # 101a: imul eax, [ebx-3c3c3c3d], c3c3c3c3
          c7 84 c3 c3 c3 c3 c3 c3 c3 c3 c3  # 1024: mov [ebx+eax*8-3c3c3c3d], c3c3c3c3
          f7 04 25 c3 c3 c3 c3 c3 c3 c3 c3  # 102f: test [eiz*1-3c3c3c3d], c3c3c3c3
          74 01                      # 103a: jz 103d
          cc                         # 103c: int3
          cb                         # 103d: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=10
      insn ip=0x100a size=7
      insn ip=0x1011 size=9
      insn ip=0x101a size=10
      insn ip=0x1024 size=11
      insn ip=0x102f size=11
      insn ip=0x103a
      insn ip=0x103d
      disabled

  - id: insn/group-3-32
    about: Of f6 and f7, only TEST has an immediate.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          f6 43 c3 c3                # 1000: test [ebx-3d], c3
          f6 c3 c3                   # 1004: test bl, c3
          f6 53 c3                   # 1007: not [ebx-3d]
          f6 d3                      # 100a: not bl
          f6 5b c3                   # 100c: neg [ebx-3d]
          f6 db                      # 100f: neg bl
          f6 63 c3                   # 1011: mul [ebx-3d]
          f6 e3                      # 1014: mul bl
          f6 6b c3                   # 1016: imul [ebx-3d]
          f6 eb                      # 1019: imul bl
          f6 73 c3                   # 101b: div [ebx-3d]
          f6 f3                      # 101e: div bl
          f6 7b c3                   # 1020: idiv [ebx-3d]
          f6 fb                      # 1023: idiv bl
          f7 43 c3 c3 c3 c3 c3       # 1025: test [ebx-3d], c3c3c3c3
          f7 c3 c3 c3 c3 c3          # 102c: test ebx, c3c3c3c3
          f7 53 c3                   # 1032: not [ebx-3d]
          f7 d3                      # 1035: not ebx
          f7 5b c3                   # 1037: neg [ebx-3d]
          f7 db                      # 103a: neg ebx
          f7 63 c3                   # 103c: mul [ebx-3d]
          f7 e3                      # 103f: mul ebx
          f7 6b c3                   # 1041: imul [ebx-3d]
          f7 eb                      # 1044: imul ebx
          f7 73 c3                   # 1046: div [ebx-3d]
          f7 f3                      # 1049: div ebx
          f7 7b c3                   # 104b: idiv [ebx-3d]
          f7 fb                      # 104e: idiv ebx
          74 01                      # 1050: jz 1053
          cc                         # 1052: int3
          cb                         # 1053: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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
      insn ip=0x1025 size=7
      insn ip=0x102c size=6
      insn ip=0x1032 size=3
      insn ip=0x1035 size=2
      insn ip=0x1037 size=3
      insn ip=0x103a size=2
      insn ip=0x103c size=3
      insn ip=0x103f size=2
      insn ip=0x1041 size=3
      insn ip=0x1044 size=2
      insn ip=0x1046 size=3
      insn ip=0x1049 size=2
      insn ip=0x104b size=3
      insn ip=0x104e size=2
      insn ip=0x1050
      insn ip=0x1053
      disabled

  - id: insn/group-3-alias-32
    about: >-
      Processors run f6 /1 and f7 /1 as TEST with an immediate, although the SDM leaves them blank.
    rules: [INS-1]
    level: recommended
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          f6 cb c3                   # 1000: test bl, c3
          f7 4b c3 c3 c3 c3 c3       # 1003: test [ebx-3d], c3c3c3c3
          74 01                      # 100a: jz 100d
          cc                         # 100c: int3
          cb                         # 100d: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=7
      insn ip=0x100a
      insn ip=0x100d
      disabled

  - id: insn/groups-32
    about: Each member of the arithmetic and shift groups has its group's length.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          81 c3 c3 c3 c3 c3          # 1000: add ebx, c3c3c3c3
          81 cb c3 c3 c3 c3          # 1006: or ebx, c3c3c3c3
          81 d3 c3 c3 c3 c3          # 100c: adc ebx, c3c3c3c3
          81 db c3 c3 c3 c3          # 1012: sbb ebx, c3c3c3c3
          81 e3 c3 c3 c3 c3          # 1018: and ebx, c3c3c3c3
          81 eb c3 c3 c3 c3          # 101e: sub ebx, c3c3c3c3
          81 f3 c3 c3 c3 c3          # 1024: xor ebx, c3c3c3c3
          81 fb c3 c3 c3 c3          # 102a: cmp ebx, c3c3c3c3
          c1 c3 c3                   # 1030: rol ebx, c3
          c1 cb c3                   # 1033: ror ebx, c3
          c1 d3 c3                   # 1036: rcl ebx, c3
          c1 db c3                   # 1039: rcr ebx, c3
          c1 e3 c3                   # 103c: shl ebx, c3
          c1 eb c3                   # 103f: shr ebx, c3
          c1 fb c3                   # 1042: sar ebx, c3
          ff 43 c3                   # 1045: inc [ebx-3d]
          ff c3                      # 1048: inc ebx
          ff 4b c3                   # 104a: dec [ebx-3d]
          ff cb                      # 104d: dec ebx
          ff 73 c3                   # 104f: push [ebx-3d]
          ff f3                      # 1052: push ebx
          0f ba e3 c3                # 1054: bt ebx, c3
          0f ba eb c3                # 1058: bts ebx, c3
          0f ba f3 c3                # 105c: btr ebx, c3
          0f ba fb c3                # 1060: btc ebx, c3
          0f 73 f3 c3                # 1064: psllq mm3, c3
          66 0f 73 fb c3             # 1068: pslldq xmm3, c3
          74 01                      # 106d: jz 1070
          cc                         # 106f: int3
          cb                         # 1070: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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
      insn ip=0x1030 size=3
      insn ip=0x1033 size=3
      insn ip=0x1036 size=3
      insn ip=0x1039 size=3
      insn ip=0x103c size=3
      insn ip=0x103f size=3
      insn ip=0x1042 size=3
      insn ip=0x1045 size=3
      insn ip=0x1048 size=2
      insn ip=0x104a size=3
      insn ip=0x104d size=2
      insn ip=0x104f size=3
      insn ip=0x1052 size=2
      insn ip=0x1054 size=4
      insn ip=0x1058 size=4
      insn ip=0x105c size=4
      insn ip=0x1060 size=4
      insn ip=0x1064 size=4
      insn ip=0x1068 size=5
      insn ip=0x106d
      insn ip=0x1070
      disabled

  - id: insn/enter-32
    about: ENTER has a 16-bit and an 8-bit immediate, whatever the operand size.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          c8 c3 c3 c3                # 1000: enter c3c3, c3
          66 c8 c3 c3 c3             # 1004: enterw c3c3, c3
          74 01                      # 1009: jz 100c
          cc                         # 100b: int3
          cb                         # 100c: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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

  - id: insn/mov-cr-dr-32
    about: >-
      MOV to and from control and debug registers ignores mod, so there is never a SIB byte or a
      displacement.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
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
      99 02                      # mode.exec 32-bit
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

  - id: insn/prefixes-32
    about: Segment, LOCK and repeat prefixes add one byte each.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          26 8b 43 c3                # 1000: mov eax, es:[ebx-3d]
          2e 8b 43 c3                # 1004: mov eax, cs:[ebx-3d]
          36 8b 43 c3                # 1008: mov eax, ss:[ebx-3d]
          3e 8b 43 c3                # 100c: mov eax, ds:[ebx-3d]
          64 8b 43 c3                # 1010: mov eax, fs:[ebx-3d]
          65 8b 43 c3                # 1014: mov eax, gs:[ebx-3d]
          f0 01 43 c3                # 1018: lock add [ebx-3d], eax
          f3 a4                      # 101c: rep movs es:[edi], ds:[esi]
          f2 ae                      # 101e: repnz scas al, es:[edi]
          f3 90                      # 1020: pause
          f2 f0 01 43 c3             # 1022: xacquire lock add [ebx-3d], eax
          f3 f0 01 43 c3             # 1027: xrelease lock add [ebx-3d], eax
          f3 66 a5                   # 102c: rep movs es:[edi], ds:[esi]
          64 67 f3 a4                # 102f: rep movs es:[di], fs:[si]
          74 01                      # 1033: jz 1036
          cc                         # 1035: int3
          cb                         # 1036: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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

  - id: insn/prefixes-repeated-32
    about: A size prefix that is repeated counts once, wherever it stands among the others.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          66 66 05 c3 c3             # 1000: data16 add ax, c3c3
          67 67 a1 c3 c3             # 1005: addr16 addr16 mov eax, ds:c3c3
          66 2e 05 c3 c3             # 100a: cs add ax, c3c3
          2e 66 05 c3 c3             # 100f: cs add ax, c3c3
          67 26 66 81 c3 c3 c3       # 1014: addr16 es add bx, c3c3
          66 f3 0f b8 c3             # 101b: popcnt ax, bx
          74 01                      # 1020: jz 1023
          cc                         # 1022: int3
          cb                         # 1023: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=5
      insn ip=0x100a size=5
      insn ip=0x100f size=5
      insn ip=0x1014 size=7
      insn ip=0x101b size=5
      insn ip=0x1020
      insn ip=0x1023
      disabled

  - id: insn/fifteen-bytes-32
    about: An instruction may be 15 bytes long.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 8b c3  # 1000: mov behind 13 prefixes
          66 66 66 66 66 66 2e 0f 1f 84 00 00 00 00 00  # 100f: data16 data16 data16 data16 data16 nop cs:[eax+eax*1+0]
          74 01                      # 101e: jz 1021
          cc                         # 1020: int3
          cb                         # 1021: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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

  - id: insn/system-groups-32
    about: Members of the groups 0f 00, 0f 01, 0f ae and 0f c7 that are no branch.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 00 43 c3                # 1000: sldt [ebx-3d]
          0f 00 4b c3                # 1004: str [ebx-3d]
          0f 00 53 c3                # 1008: lldt [ebx-3d]
          0f 00 5b c3                # 100c: ltr [ebx-3d]
          0f 00 63 c3                # 1010: verr [ebx-3d]
          0f 00 6b c3                # 1014: verw [ebx-3d]
          0f 01 43 c3                # 1018: sgdtd [ebx-3d]
          0f 01 4b c3                # 101c: sidtd [ebx-3d]
          0f 01 53 c3                # 1020: lgdtd [ebx-3d]
          0f 01 5b c3                # 1024: lidtd [ebx-3d]
          0f 01 63 c3                # 1028: smsw [ebx-3d]
          0f 01 73 c3                # 102c: lmsw [ebx-3d]
          0f 01 7b c3                # 1030: invlpg [ebx-3d]
          0f 01 c4                   # 1034: vmxoff
          0f 01 c8                   # 1037: monitor
          0f 01 c9                   # 103a: mwait
          0f 01 ca                   # 103d: clac
          0f 01 cb                   # 1040: stac
          0f 01 d0                   # 1043: xgetbv
          0f 01 d1                   # 1046: xsetbv
          0f 01 d6                   # 1049: xtest
          0f 01 e3                   # 104c: smsw ebx
          0f 01 ee                   # 104f: rdpkru
          0f 01 ef                   # 1052: wrpkru
          0f 01 f9                   # 1055: rdtscp
          0f ae 43 c3                # 1058: fxsave [ebx-3d]
          0f ae 4b c3                # 105c: fxrstor [ebx-3d]
          0f ae 53 c3                # 1060: ldmxcsr [ebx-3d]
          0f ae 5b c3                # 1064: stmxcsr [ebx-3d]
          0f ae 63 c3                # 1068: xsave [ebx-3d]
          0f ae 6b c3                # 106c: xrstor [ebx-3d]
          0f ae 73 c3                # 1070: xsaveopt [ebx-3d]
          0f ae 7b c3                # 1074: clflush [ebx-3d]
          0f ae e8                   # 1078: lfence
          0f ae f0                   # 107b: mfence
          0f ae f8                   # 107e: sfence
          0f c7 4b c3                # 1081: cmpxchg8b [ebx-3d]
          0f c7 5b c3                # 1085: xrstors [ebx-3d]
          0f c7 63 c3                # 1089: xsavec [ebx-3d]
          0f c7 6b c3                # 108d: xsaves [ebx-3d]
          0f c7 7b c3                # 1091: vmptrst [ebx-3d]
          0f c7 f3                   # 1095: rdrand ebx
          0f c7 fb                   # 1098: rdseed ebx
          66 0f c7 73 c3             # 109b: vmclear [ebx-3d]
          f3 0f c7 73 c3             # 10a0: vmxon [ebx-3d]
          74 01                      # 10a5: jz 10a8
          cc                         # 10a7: int3
          cb                         # 10a8: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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

  - id: insn/x87-32
    about: >-
      Each x87 escape has a ModRM byte, for memory and for registers. FWAIT is an instruction of its
      own.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          d8 43 c3                   # 1000: fadd [ebx-3d]
          d8 83 c3 c3 c3 c3          # 1003: fadd [ebx-3c3c3c3d]
          d8 c3                      # 1009: fadd st, st(3)
          d9 43 c3                   # 100b: fld [ebx-3d]
          d9 83 c3 c3 c3 c3          # 100e: fld [ebx-3c3c3c3d]
          d9 c3                      # 1014: fld st(3)
          da 43 c3                   # 1016: fiadd [ebx-3d]
          da 83 c3 c3 c3 c3          # 1019: fiadd [ebx-3c3c3c3d]
          da c3                      # 101f: fcmovb st, st(3)
          db 43 c3                   # 1021: fild [ebx-3d]
          db 83 c3 c3 c3 c3          # 1024: fild [ebx-3c3c3c3d]
          db c3                      # 102a: fcmovnb st, st(3)
          dc 43 c3                   # 102c: fadd [ebx-3d]
          dc 83 c3 c3 c3 c3          # 102f: fadd [ebx-3c3c3c3d]
          dc c3                      # 1035: fadd st(3), st
          dd 43 c3                   # 1037: fld [ebx-3d]
          dd 83 c3 c3 c3 c3          # 103a: fld [ebx-3c3c3c3d]
          dd c3                      # 1040: ffree st(3)
          de 43 c3                   # 1042: fiadd [ebx-3d]
          de 83 c3 c3 c3 c3          # 1045: fiadd [ebx-3c3c3c3d]
          de c3                      # 104b: faddp st(3), st
          df 43 c3                   # 104d: fild [ebx-3d]
          df 83 c3 c3 c3 c3          # 1050: fild [ebx-3c3c3c3d]
          df e0                      # 1056: fnstsw ax
          d9 e8                      # 1058: fld1
          d9 fc                      # 105a: frndint
          9b                         # 105c: fwait
          90                         # 105d: nop
          74 01                      # 105e: jz 1061
          cc                         # 1060: int3
          cb                         # 1061: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=6
      insn ip=0x1009 size=2
      insn ip=0x100b size=3
      insn ip=0x100e size=6
      insn ip=0x1014 size=2
      insn ip=0x1016 size=3
      insn ip=0x1019 size=6
      insn ip=0x101f size=2
      insn ip=0x1021 size=3
      insn ip=0x1024 size=6
      insn ip=0x102a size=2
      insn ip=0x102c size=3
      insn ip=0x102f size=6
      insn ip=0x1035 size=2
      insn ip=0x1037 size=3
      insn ip=0x103a size=6
      insn ip=0x1040 size=2
      insn ip=0x1042 size=3
      insn ip=0x1045 size=6
      insn ip=0x104b size=2
      insn ip=0x104d size=3
      insn ip=0x1050 size=6
      insn ip=0x1056 size=2
      insn ip=0x1058 size=2
      insn ip=0x105a size=2
      insn ip=0x105c size=1
      insn ip=0x105d size=1
      insn ip=0x105e
      insn ip=0x1061
      disabled

  - id: insn/hint-nops-32
    about: Prefetches, long NOPs and ENDBR have a ModRM byte.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          f3 0f 1e fa                # 1000: endbr64
          f3 0f 1e fb                # 1004: endbr32
          0f 1f 00                   # 1008: nop [eax]
          0f 1f 40 00                # 100b: nop [eax+0]
          0f 1f 83 c3 c3 c3 c3       # 100f: nop [ebx-3c3c3c3d]
          66 0f 1f 43 c3             # 1016: nop [ebx-3d]
          0f 0d 4b c3                # 101b: prefetchw [ebx-3d]
          0f 18 43 c3                # 101f: prefetchnta [ebx-3d]
          0f 18 4b c3                # 1023: prefetcht0 [ebx-3d]
          0f 18 53 c3                # 1027: prefetcht1 [ebx-3d]
          0f 18 5b c3                # 102b: prefetcht2 [ebx-3d]
          74 01                      # 102f: jz 1032
          cc                         # 1031: int3
          cb                         # 1032: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=3
      insn ip=0x100b size=4
      insn ip=0x100f size=7
      insn ip=0x1016 size=5
      insn ip=0x101b size=4
      insn ip=0x101f size=4
      insn ip=0x1023 size=4
      insn ip=0x1027 size=4
      insn ip=0x102b size=4
      insn ip=0x102f
      insn ip=0x1032
      disabled

  - id: insn/reserved-nops-32
    about: The opcodes from 0f 19 to 0f 1e that have no other use run as NOPs with a ModRM byte.
    rules: [INS-1]
    level: recommended
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 19 4b c3                # 1000: nop [ebx-3d]
          0f 1c 4b c3                # 1004: nop [ebx-3d]
          0f 1d 4b c3                # 1008: nop [ebx-3d]
          0f 1e 4b c3                # 100c: nop [ebx-3d]
          74 01                      # 1010: jz 1013
          cc                         # 1012: int3
          cb                         # 1013: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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

  - id: insn/lds-les-bound-32
    about: With a memory operand, c4, c5 and 62 are LES, LDS and BOUND, not VEX and EVEX.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          c4 03                      # 1000: les eax, [ebx]
          c4 7b c3                   # 1002: les edi, [ebx-3d]
          c4 bb c3 c3 c3 c3          # 1005: les edi, [ebx-3c3c3c3d]
          c5 03                      # 100b: lds eax, [ebx]
          c5 7b c3                   # 100d: lds edi, [ebx-3d]
          c5 bb c3 c3 c3 c3          # 1010: lds edi, [ebx-3c3c3c3d]
          62 03                      # 1016: bound eax, [ebx]
          62 7b c3                   # 1018: bound edi, [ebx-3d]
          62 bb c3 c3 c3 c3          # 101b: bound edi, [ebx-3c3c3c3d]
          74 01                      # 1021: jz 1024
          cc                         # 1023: int3
          cb                         # 1024: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1002 size=3
      insn ip=0x1005 size=6
      insn ip=0x100b size=2
      insn ip=0x100d size=3
      insn ip=0x1010 size=6
      insn ip=0x1016 size=2
      insn ip=0x1018 size=3
      insn ip=0x101b size=6
      insn ip=0x1021
      insn ip=0x1024
      disabled

  - id: insn/salc-32
    about: d6 is a one-byte instruction that the SDM long left blank.
    rules: [INS-1]
    level: recommended
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          d6                         # 1000: salc
          74 01                      # 1001: jz 1004
          cc                         # 1003: int3
          cb                         # 1004: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=1
      insn ip=0x1001
      insn ip=0x1004
      disabled

  - id: insn/vex-2-32
    about: The two-byte VEX prefix implies the 0f map.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          c5 f8 77                   # 1000: vzeroupper
          c5 fc 77                   # 1003: vzeroall
          c5 f8 58 c3                # 1006: vaddps xmm0, xmm0, xmm3
          c5 fd 6f 83 c3 c3 c3 c3    # 100a: vmovdqa ymm0, [ebx-3c3c3c3d]
          c5 f9 70 c3 c3             # 1012: vpshufd xmm0, xmm3, c3
          c5 f8 c2 83 c3 c3 c3 c3 c3  # 1017: vcmpps xmm0, xmm0, [ebx-3c3c3c3d], c3
          c5 f9 73 db c3             # 1020: vpsrldq xmm0, xmm3, c3
          67 c5 f8 10 83 c3 c3       # 1025: vmovups xmm0, [bp+di-3c3d]
          74 01                      # 102c: jz 102f
          cc                         # 102e: int3
          cb                         # 102f: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=4
      insn ip=0x100a size=8
      insn ip=0x1012 size=5
      insn ip=0x1017 size=9
      insn ip=0x1020 size=5
      insn ip=0x1025 size=7
      insn ip=0x102c
      insn ip=0x102f
      disabled

  - id: insn/vex-3-32
    about: >-
      The three-byte VEX prefix names the map, and every opcode of the 0f 3a map has an immediate.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          c4 e1 78 77                # 1000: vzeroupper
          c4 e1 78 58 c3             # 1004: vaddps xmm0, xmm0, xmm3
          c4 e2 79 00 83 c3 c3 c3 c3  # 1009: vpshufb xmm0, xmm0, [ebx-3c3c3c3d]
          c4 e3 79 0f 83 c3 c3 c3 c3 c3  # 1012: vpalignr xmm0, xmm0, [ebx-3c3c3c3d], c3
          c4 e3 79 4a c3 30          # 101c: vblendvps xmm0, xmm0, xmm3, xmm3
          c4 e2 78 f2 c3             # 1022: andn eax, eax, ebx
          c4 e3 7b f0 c3 c3          # 1027: rorx eax, ebx, c3
          74 01                      # 102d: jz 1030
          cc                         # 102f: int3
          cb                         # 1030: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=5
      insn ip=0x1009 size=9
      insn ip=0x1012 size=10
      insn ip=0x101c size=6
      insn ip=0x1022 size=5
      insn ip=0x1027 size=6
      insn ip=0x102d
      insn ip=0x1030
      disabled

  - id: insn/evex-32
    about: EVEX has three bytes of payload, and a scaled displacement is still one byte.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          62 f1 7c 48 58 c3          # 1000: vaddps zmm0, zmm0, zmm3
          62 f1 7c 48 58 43 c3       # 1006: vaddps zmm0, zmm0, [ebx-f40]
          62 f1 7c 58 58 83 c3 c3 c3 c3  # 100d: vaddps zmm0, zmm0, DWORD BCST [ebx-3c3c3c3d]
          62 f1 7c 78 58 c3          # 1017: vaddps zmm0, zmm0, zmm3{rz-sae}
          62 f1 7d 48 70 c3 c3       # 101d: vpshufd zmm0, zmm3, c3
          62 f2 7d 48 00 83 c3 c3 c3 c3  # 1024: vpshufb zmm0, zmm0, [ebx-3c3c3c3d]
          62 f3 7d 48 25 83 c3 c3 c3 c3 c3  # 102e: vpternlogd zmm0, zmm0, [ebx-3c3c3c3d], c3
          67 62 f1 7c 48 10 83 c3 c3  # 1039: vmovups zmm0, [bp+di-3c3d]
          74 01                      # 1042: jz 1045
          cc                         # 1044: int3
          cb                         # 1045: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=7
      insn ip=0x100d size=10
      insn ip=0x1017 size=6
      insn ip=0x101d size=7
      insn ip=0x1024 size=10
      insn ip=0x102e size=11
      insn ip=0x1039 size=9
      insn ip=0x1042
      insn ip=0x1045
      disabled
