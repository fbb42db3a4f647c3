# Addressing forms, prefixes and the opcodes whose length has a rule of its own, in 64-bit code.
# Operand bytes are c3, a RET, so that a length too short also derails a decoder that lists only
# branches.
format: 1
topic: flow
vectors:
  - id: insn/modrm-64
    about: Every ModRM form of 64-bit addressing without a SIB byte.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          8b 00                      # 1000: mov eax, [rax]
          8b 01                      # 1002: mov eax, [rcx]
          8b 02                      # 1004: mov eax, [rdx]
          8b 03                      # 1006: mov eax, [rbx]
          8b 05 c3 c3 c3 c3          # 1008: mov eax, [rip+ffffffffc3c3c3c3]
          8b 06                      # 100e: mov eax, [rsi]
          8b 07                      # 1010: mov eax, [rdi]
          8b 40 c3                   # 1012: mov eax, [rax-3d]
          8b 41 c3                   # 1015: mov eax, [rcx-3d]
          8b 42 c3                   # 1018: mov eax, [rdx-3d]
          8b 43 c3                   # 101b: mov eax, [rbx-3d]
          8b 45 c3                   # 101e: mov eax, [rbp-3d]
          8b 46 c3                   # 1021: mov eax, [rsi-3d]
          8b 47 c3                   # 1024: mov eax, [rdi-3d]
          8b 80 c3 c3 c3 c3          # 1027: mov eax, [rax-3c3c3c3d]
          8b 81 c3 c3 c3 c3          # 102d: mov eax, [rcx-3c3c3c3d]
          8b 82 c3 c3 c3 c3          # 1033: mov eax, [rdx-3c3c3c3d]
          8b 83 c3 c3 c3 c3          # 1039: mov eax, [rbx-3c3c3c3d]
          8b 85 c3 c3 c3 c3          # 103f: mov eax, [rbp-3c3c3c3d]
          8b 86 c3 c3 c3 c3          # 1045: mov eax, [rsi-3c3c3c3d]
          8b 87 c3 c3 c3 c3          # 104b: mov eax, [rdi-3c3c3c3d]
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
          0f 05                      # 1064: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/sib-64
    about: SIB forms of 64-bit addressing. Base 5 adds a displacement only with mod 0.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          8b 04 c3                   # 1000: mov eax, [rbx+rax*8]
          8b 04 24                   # 1003: mov eax, [rsp]
          8b 04 25 c3 c3 c3 c3       # 1006: mov eax, ds:ffffffffc3c3c3c3
          8b 04 c5 c3 c3 c3 c3       # 100d: mov eax, [rax*8-3c3c3c3d]
          8b 04 2d c3 c3 c3 c3       # 1014: mov eax, [rbp*1-3c3c3c3d]
          8b 04 6c                   # 101b: mov eax, [rsp+rbp*2]
          8b 44 c3 c3                # 101e: mov eax, [rbx+rax*8-3d]
          8b 44 24 c3                # 1022: mov eax, [rsp-3d]
          8b 44 25 c3                # 1026: mov eax, [rbp+riz*1-3d]
          8b 44 c5 c3                # 102a: mov eax, [rbp+rax*8-3d]
          8b 44 2d c3                # 102e: mov eax, [rbp+rbp*1-3d]
          8b 44 6c c3                # 1032: mov eax, [rsp+rbp*2-3d]
          8b 84 c3 c3 c3 c3 c3       # 1036: mov eax, [rbx+rax*8-3c3c3c3d]
          8b 84 24 c3 c3 c3 c3       # 103d: mov eax, [rsp-3c3c3c3d]
          8b 84 25 c3 c3 c3 c3       # 1044: mov eax, [rbp+riz*1-3c3c3c3d]
          8b 84 c5 c3 c3 c3 c3       # 104b: mov eax, [rbp+rax*8-3c3c3c3d]
          8b 84 2d c3 c3 c3 c3       # 1052: mov eax, [rbp+rbp*1-3c3c3c3d]
          8b 84 6c c3 c3 c3 c3       # 1059: mov eax, [rsp+rbp*2-3c3c3c3d]
          74 01                      # 1060: jz 1063
          cc                         # 1062: int3
          0f 05                      # 1063: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/modrm-67-64
    about: Every ModRM form of 32-bit addressing without a SIB byte, chosen by a 67 prefix.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          67 8b 00                   # 1000: mov eax, [eax]
          67 8b 01                   # 1003: mov eax, [ecx]
          67 8b 02                   # 1006: mov eax, [edx]
          67 8b 03                   # 1009: mov eax, [ebx]
          67 8b 05 c3 c3 c3 c3       # 100c: mov eax, [eip+ffffffffc3c3c3c3]
          67 8b 06                   # 1013: mov eax, [esi]
          67 8b 07                   # 1016: mov eax, [edi]
          67 8b 40 c3                # 1019: mov eax, [eax-3d]
          67 8b 41 c3                # 101d: mov eax, [ecx-3d]
          67 8b 42 c3                # 1021: mov eax, [edx-3d]
          67 8b 43 c3                # 1025: mov eax, [ebx-3d]
          67 8b 45 c3                # 1029: mov eax, [ebp-3d]
          67 8b 46 c3                # 102d: mov eax, [esi-3d]
          67 8b 47 c3                # 1031: mov eax, [edi-3d]
          67 8b 80 c3 c3 c3 c3       # 1035: mov eax, [eax-3c3c3c3d]
          67 8b 81 c3 c3 c3 c3       # 103c: mov eax, [ecx-3c3c3c3d]
          67 8b 82 c3 c3 c3 c3       # 1043: mov eax, [edx-3c3c3c3d]
          67 8b 83 c3 c3 c3 c3       # 104a: mov eax, [ebx-3c3c3c3d]
          67 8b 85 c3 c3 c3 c3       # 1051: mov eax, [ebp-3c3c3c3d]
          67 8b 86 c3 c3 c3 c3       # 1058: mov eax, [esi-3c3c3c3d]
          67 8b 87 c3 c3 c3 c3       # 105f: mov eax, [edi-3c3c3c3d]
          67 8b c0                   # 1066: addr32 mov eax, eax
          67 8b c1                   # 1069: addr32 mov eax, ecx
          67 8b c2                   # 106c: addr32 mov eax, edx
          67 8b c3                   # 106f: addr32 mov eax, ebx
          67 8b c4                   # 1072: addr32 mov eax, esp
          67 8b c5                   # 1075: addr32 mov eax, ebp
          67 8b c6                   # 1078: addr32 mov eax, esi
          67 8b c7                   # 107b: addr32 mov eax, edi
          74 01                      # 107e: jz 1081
          cc                         # 1080: int3
          0f 05                      # 1081: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/sib-67-64
    about: >-
      SIB forms of 32-bit addressing, chosen by a 67 prefix. Base 5 adds a displacement only with
      mod 0.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          67 8b 04 c3                # 1000: mov eax, [ebx+eax*8]
          67 8b 04 24                # 1004: mov eax, [esp]
          67 8b 04 25 c3 c3 c3 c3    # 1008: mov eax, [eiz*1+c3c3c3c3]
          67 8b 04 c5 c3 c3 c3 c3    # 1010: mov eax, [eax*8-3c3c3c3d]
          67 8b 04 2d c3 c3 c3 c3    # 1018: mov eax, [ebp*1-3c3c3c3d]
          67 8b 04 6c                # 1020: mov eax, [esp+ebp*2]
          67 8b 44 c3 c3             # 1024: mov eax, [ebx+eax*8-3d]
          67 8b 44 24 c3             # 1029: mov eax, [esp-3d]
          67 8b 44 25 c3             # 102e: mov eax, [ebp+eiz*1-3d]
          67 8b 44 c5 c3             # 1033: mov eax, [ebp+eax*8-3d]
          67 8b 44 2d c3             # 1038: mov eax, [ebp+ebp*1-3d]
          67 8b 44 6c c3             # 103d: mov eax, [esp+ebp*2-3d]
          67 8b 84 c3 c3 c3 c3 c3    # 1042: mov eax, [ebx+eax*8-3c3c3c3d]
          67 8b 84 24 c3 c3 c3 c3    # 104a: mov eax, [esp-3c3c3c3d]
          67 8b 84 25 c3 c3 c3 c3    # 1052: mov eax, [ebp+eiz*1-3c3c3c3d]
          67 8b 84 c5 c3 c3 c3 c3    # 105a: mov eax, [ebp+eax*8-3c3c3c3d]
          67 8b 84 2d c3 c3 c3 c3    # 1062: mov eax, [ebp+ebp*1-3c3c3c3d]
          67 8b 84 6c c3 c3 c3 c3    # 106a: mov eax, [esp+ebp*2-3c3c3c3d]
          74 01                      # 1072: jz 1075
          cc                         # 1074: int3
          0f 05                      # 1075: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/moffs-67-64
    about: With 67, the address after a0 to a3 has the other size.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          67 a0 c3 c3 c3 c3          # 1000: addr32 mov al, ds:c3c3c3c3
          67 a1 c3 c3 c3 c3          # 1006: addr32 mov eax, ds:c3c3c3c3
          67 a2 c3 c3 c3 c3          # 100c: addr32 mov ds:c3c3c3c3, al
          67 a3 c3 c3 c3 c3          # 1012: addr32 mov ds:c3c3c3c3, eax
          74 01                      # 1018: jz 101b
          cc                         # 101a: int3
          0f 05                      # 101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/moffs-66-64
    about: The operand size does not change the size of the address after a0 to a3.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 a1 c3 c3 c3 c3 c3 c3 c3 c3  # 1000: movabs ax, ds:c3c3c3c3c3c3c3c3
          66 a3 c3 c3 c3 c3 c3 c3 c3 c3  # 100a: movabs ds:c3c3c3c3c3c3c3c3, ax
          64 a1 c3 c3 c3 c3 c3 c3 c3 c3  # 1014: movabs eax, fs:c3c3c3c3c3c3c3c3
          66 67 a1 c3 c3 c3 c3       # 101e: addr32 mov ax, ds:c3c3c3c3
          48 a1 c3 c3 c3 c3 c3 c3 c3 c3  # 1025: movabs rax, ds:c3c3c3c3c3c3c3c3
          67 48 a3 c3 c3 c3 c3       # 102f: addr32 mov ds:c3c3c3c3, rax
          74 01                      # 1036: jz 1039
          cc                         # 1038: int3
          0f 05                      # 1039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=10
      insn ip=0x100a size=10
      insn ip=0x1014 size=10
      insn ip=0x101e size=7
      insn ip=0x1025 size=10
      insn ip=0x102f size=7
      insn ip=0x1036
      insn ip=0x1039
      disabled

  - id: insn/immediate-66-64
    about: With 66, each full-size immediate has the other size.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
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
          66 69 43 c3 c3 c3          # 1024: imul ax, [rbx-3d], c3c3
          66 81 43 c3 c3 c3          # 102a: add [rbx-3d], c3c3
          66 a9 c3 c3                # 1030: test ax, c3c3
          66 c7 43 c3 c3 c3          # 1034: mov [rbx-3d], c3c3
          66 f7 43 c3 c3 c3          # 103a: test [rbx-3d], c3c3
          66 b8 c3 c3                # 1040: mov ax, c3c3
          66 bf c3 c3                # 1044: mov di, c3c3
          74 01                      # 1048: jz 104b
          cc                         # 104a: int3
          0f 05                      # 104b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/immediate-66-unchanged-64
    about: 66 does not change a byte immediate, and 67 changes no immediate.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 04 c3                   # 1000: data16 add al, c3
          66 6a c3                   # 1003: pushw ffc3
          66 6b c3 c3                # 1006: imul ax, bx, ffc3
          66 83 c3 c3                # 100a: add bx, ffc3
          66 b0 c3                   # 100e: data16 mov al, c3
          66 c1 c3 c3                # 1011: rol bx, c3
          66 e5 c3                   # 1015: in ax, c3
          66 f6 c3 c3                # 1018: data16 test bl, c3
          67 05 c3 c3 c3 c3          # 101c: addr32 add eax, c3c3c3c3
          67 b8 c3 c3 c3 c3          # 1022: addr32 mov eax, c3c3c3c3
          67 81 c3 c3 c3 c3 c3       # 1028: addr32 add ebx, c3c3c3c3
          74 01                      # 102f: jz 1032
          cc                         # 1031: int3
          0f 05                      # 1032: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/immediate-after-displacement-64
    about: An immediate follows the ModRM byte, the SIB byte and the displacement.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c7 83 c3 c3 c3 c3 c3 c3 c3 c3  # 1000: mov [rbx-3c3c3c3d], c3c3c3c3
          80 05 c3 c3 c3 c3 c3       # 100a: add [rip+ffffffffc3c3c3c3], c3
          66 c7 83 c3 c3 c3 c3 c3 c3  # 1011: mov [rbx-3c3c3c3d], c3c3
          69 83 c3 c3 c3 c3 c3 c3 c3 c3  # 101a: imul eax, [rbx-3c3c3c3d], c3c3c3c3
          c7 84 c3 c3 c3 c3 c3 c3 c3 c3 c3  # 1024: mov [rbx+rax*8-3c3c3c3d], c3c3c3c3
          f7 04 25 c3 c3 c3 c3 c3 c3 c3 c3  # 102f: test ds:ffffffffc3c3c3c3, c3c3c3c3
          74 01                      # 103a: jz 103d
          cc                         # 103c: int3
          0f 05                      # 103d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/group-3-64
    about: Of f6 and f7, only TEST has an immediate.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f6 43 c3 c3                # 1000: test [rbx-3d], c3
          f6 c3 c3                   # 1004: test bl, c3
          f6 53 c3                   # 1007: not [rbx-3d]
          f6 d3                      # 100a: not bl
          f6 5b c3                   # 100c: neg [rbx-3d]
          f6 db                      # 100f: neg bl
          f6 63 c3                   # 1011: mul [rbx-3d]
          f6 e3                      # 1014: mul bl
          f6 6b c3                   # 1016: imul [rbx-3d]
          f6 eb                      # 1019: imul bl
          f6 73 c3                   # 101b: div [rbx-3d]
          f6 f3                      # 101e: div bl
          f6 7b c3                   # 1020: idiv [rbx-3d]
          f6 fb                      # 1023: idiv bl
          f7 43 c3 c3 c3 c3 c3       # 1025: test [rbx-3d], c3c3c3c3
          f7 c3 c3 c3 c3 c3          # 102c: test ebx, c3c3c3c3
          f7 53 c3                   # 1032: not [rbx-3d]
          f7 d3                      # 1035: not ebx
          f7 5b c3                   # 1037: neg [rbx-3d]
          f7 db                      # 103a: neg ebx
          f7 63 c3                   # 103c: mul [rbx-3d]
          f7 e3                      # 103f: mul ebx
          f7 6b c3                   # 1041: imul [rbx-3d]
          f7 eb                      # 1044: imul ebx
          f7 73 c3                   # 1046: div [rbx-3d]
          f7 f3                      # 1049: div ebx
          f7 7b c3                   # 104b: idiv [rbx-3d]
          f7 fb                      # 104e: idiv ebx
          74 01                      # 1050: jz 1053
          cc                         # 1052: int3
          0f 05                      # 1053: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/group-3-alias-64
    about: >-
      Processors run f6 /1 and f7 /1 as TEST with an immediate, although the SDM leaves them blank.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f6 cb c3                   # 1000: test bl, c3
          f7 4b c3 c3 c3 c3 c3       # 1003: test [rbx-3d], c3c3c3c3
          74 01                      # 100a: jz 100d
          cc                         # 100c: int3
          0f 05                      # 100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/groups-64
    about: Each member of the arithmetic and shift groups has its group's length.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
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
          ff 43 c3                   # 1045: inc [rbx-3d]
          ff c3                      # 1048: inc ebx
          ff 4b c3                   # 104a: dec [rbx-3d]
          ff cb                      # 104d: dec ebx
          ff 73 c3                   # 104f: push [rbx-3d]
          ff f3                      # 1052: push rbx
          0f ba e3 c3                # 1054: bt ebx, c3
          0f ba eb c3                # 1058: bts ebx, c3
          0f ba f3 c3                # 105c: btr ebx, c3
          0f ba fb c3                # 1060: btc ebx, c3
          0f 73 f3 c3                # 1064: psllq mm3, c3
          66 0f 73 fb c3             # 1068: pslldq xmm3, c3
          74 01                      # 106d: jz 1070
          cc                         # 106f: int3
          0f 05                      # 1070: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/enter-64
    about: ENTER has a 16-bit and an 8-bit immediate, whatever the operand size.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c8 c3 c3 c3                # 1000: enter c3c3, c3
          66 c8 c3 c3 c3             # 1004: enterw c3c3, c3
          48 c8 c3 c3 c3             # 1009: rex.W enter c3c3, c3
          74 01                      # 100e: jz 1011
          cc                         # 1010: int3
          0f 05                      # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=5
      insn ip=0x1009 size=5
      insn ip=0x100e
      insn ip=0x1011
      disabled

  - id: insn/mov-cr-dr-64
    about: >-
      MOV to and from control and debug registers ignores mod, so there is never a SIB byte or a
      displacement.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 20 04                   # 1000: mov rsp, cr0
          0f 20 05                   # 1003: mov rbp, cr0
          0f 20 06                   # 1006: mov rsi, cr0
          0f 20 43                   # 1009: mov rbx, cr0
          0f 20 83                   # 100c: mov rbx, cr0
          0f 21 04                   # 100f: mov rsp, dr0
          0f 21 05                   # 1012: mov rbp, dr0
          0f 21 06                   # 1015: mov rsi, dr0
          0f 21 43                   # 1018: mov rbx, dr0
          0f 21 83                   # 101b: mov rbx, dr0
          0f 22 04                   # 101e: mov cr0, rsp
          0f 22 05                   # 1021: mov cr0, rbp
          0f 22 06                   # 1024: mov cr0, rsi
          0f 22 43                   # 1027: mov cr0, rbx
          0f 22 83                   # 102a: mov cr0, rbx
          0f 23 04                   # 102d: mov dr0, rsp
          0f 23 05                   # 1030: mov dr0, rbp
          0f 23 06                   # 1033: mov dr0, rsi
          0f 23 43                   # 1036: mov dr0, rbx
          0f 23 83                   # 1039: mov dr0, rbx
          74 01                      # 103c: jz 103f
          cc                         # 103e: int3
          0f 05                      # 103f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/prefixes-64
    about: Segment, LOCK and repeat prefixes add one byte each.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          26 8b 43 c3                # 1000: es mov eax, [rbx-3d]
          2e 8b 43 c3                # 1004: cs mov eax, [rbx-3d]
          36 8b 43 c3                # 1008: ss mov eax, [rbx-3d]
          3e 8b 43 c3                # 100c: ds mov eax, [rbx-3d]
          64 8b 43 c3                # 1010: mov eax, fs:[rbx-3d]
          65 8b 43 c3                # 1014: mov eax, gs:[rbx-3d]
          f0 01 43 c3                # 1018: lock add [rbx-3d], eax
          f3 a4                      # 101c: rep movs es:[rdi], ds:[rsi]
          f2 ae                      # 101e: repnz scas al, es:[rdi]
          f3 90                      # 1020: pause
          f2 f0 01 43 c3             # 1022: xacquire lock add [rbx-3d], eax
          f3 f0 01 43 c3             # 1027: xrelease lock add [rbx-3d], eax
          f3 66 a5                   # 102c: rep movs es:[rdi], ds:[rsi]
          64 67 f3 a4                # 102f: rep movs es:[edi], fs:[esi]
          74 01                      # 1033: jz 1036
          cc                         # 1035: int3
          0f 05                      # 1036: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/prefixes-repeated-64
    about: A size prefix that is repeated counts once, wherever it stands among the others.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 66 05 c3 c3             # 1000: data16 add ax, c3c3
          67 67 a1 c3 c3 c3 c3       # 1005: addr32 addr32 mov eax, ds:c3c3c3c3
          66 2e 05 c3 c3             # 100c: cs add ax, c3c3
          2e 66 05 c3 c3             # 1011: cs add ax, c3c3
          67 26 66 81 c3 c3 c3       # 1016: addr32 es add bx, c3c3
          66 f3 0f b8 c3             # 101d: popcnt ax, bx
          74 01                      # 1022: jz 1025
          cc                         # 1024: int3
          0f 05                      # 1025: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=7
      insn ip=0x100c size=5
      insn ip=0x1011 size=5
      insn ip=0x1016 size=7
      insn ip=0x101d size=5
      insn ip=0x1022
      insn ip=0x1025
      disabled

  - id: insn/fifteen-bytes-64
    about: An instruction may be 15 bytes long.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 8b c3  # 1000: mov behind 13 prefixes
          66 66 66 66 66 66 2e 0f 1f 84 00 00 00 00 00  # 100f: data16 data16 data16 data16 data16 cs nop [rax+rax*1+0]
          f0 64 67 48 81 84 c3 c3 c3 c3 c3 c3 c3 c3 c3  # 101e: lock add fs:[ebx+eax*8-3c3c3c3d], ffffffffc3c3c3c3
          74 01                      # 102d: jz 1030
          cc                         # 102f: int3
          0f 05                      # 1030: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=15
      insn ip=0x100f size=15
      insn ip=0x101e size=15
      insn ip=0x102d
      insn ip=0x1030
      disabled

  - id: insn/system-groups-64
    about: Members of the groups 0f 00, 0f 01, 0f ae and 0f c7 that are no branch.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 00 43 c3                # 1000: sldt [rbx-3d]
          0f 00 4b c3                # 1004: str [rbx-3d]
          0f 00 53 c3                # 1008: lldt [rbx-3d]
          0f 00 5b c3                # 100c: ltr [rbx-3d]
          0f 00 63 c3                # 1010: verr [rbx-3d]
          0f 00 6b c3                # 1014: verw [rbx-3d]
          0f 01 43 c3                # 1018: sgdt [rbx-3d]
          0f 01 4b c3                # 101c: sidt [rbx-3d]
          0f 01 53 c3                # 1020: lgdt [rbx-3d]
          0f 01 5b c3                # 1024: lidt [rbx-3d]
          0f 01 63 c3                # 1028: smsw [rbx-3d]
          0f 01 73 c3                # 102c: lmsw [rbx-3d]
          0f 01 7b c3                # 1030: invlpg [rbx-3d]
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
          0f 01 f8                   # 1058: swapgs
          0f ae 43 c3                # 105b: fxsave [rbx-3d]
          0f ae 4b c3                # 105f: fxrstor [rbx-3d]
          0f ae 53 c3                # 1063: ldmxcsr [rbx-3d]
          0f ae 5b c3                # 1067: stmxcsr [rbx-3d]
          0f ae 63 c3                # 106b: xsave [rbx-3d]
          0f ae 6b c3                # 106f: xrstor [rbx-3d]
          0f ae 73 c3                # 1073: xsaveopt [rbx-3d]
          0f ae 7b c3                # 1077: clflush [rbx-3d]
          0f ae e8                   # 107b: lfence
          0f ae f0                   # 107e: mfence
          0f ae f8                   # 1081: sfence
          0f c7 4b c3                # 1084: cmpxchg8b [rbx-3d]
          0f c7 5b c3                # 1088: xrstors [rbx-3d]
          0f c7 63 c3                # 108c: xsavec [rbx-3d]
          0f c7 6b c3                # 1090: xsaves [rbx-3d]
          0f c7 7b c3                # 1094: vmptrst [rbx-3d]
          0f c7 f3                   # 1098: rdrand ebx
          0f c7 fb                   # 109b: rdseed ebx
          66 0f c7 73 c3             # 109e: vmclear [rbx-3d]
          f3 0f c7 73 c3             # 10a3: vmxon [rbx-3d]
          74 01                      # 10a8: jz 10ab
          cc                         # 10aa: int3
          0f 05                      # 10ab: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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
      insn ip=0x1058 size=3
      insn ip=0x105b size=4
      insn ip=0x105f size=4
      insn ip=0x1063 size=4
      insn ip=0x1067 size=4
      insn ip=0x106b size=4
      insn ip=0x106f size=4
      insn ip=0x1073 size=4
      insn ip=0x1077 size=4
      insn ip=0x107b size=3
      insn ip=0x107e size=3
      insn ip=0x1081 size=3
      insn ip=0x1084 size=4
      insn ip=0x1088 size=4
      insn ip=0x108c size=4
      insn ip=0x1090 size=4
      insn ip=0x1094 size=4
      insn ip=0x1098 size=3
      insn ip=0x109b size=3
      insn ip=0x109e size=5
      insn ip=0x10a3 size=5
      insn ip=0x10a8
      insn ip=0x10ab
      disabled

  - id: insn/x87-64
    about: >-
      Each x87 escape has a ModRM byte, for memory and for registers. FWAIT is an instruction of its
      own.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          d8 43 c3                   # 1000: fadd [rbx-3d]
          d8 83 c3 c3 c3 c3          # 1003: fadd [rbx-3c3c3c3d]
          d8 c3                      # 1009: fadd st, st(3)
          d9 43 c3                   # 100b: fld [rbx-3d]
          d9 83 c3 c3 c3 c3          # 100e: fld [rbx-3c3c3c3d]
          d9 c3                      # 1014: fld st(3)
          da 43 c3                   # 1016: fiadd [rbx-3d]
          da 83 c3 c3 c3 c3          # 1019: fiadd [rbx-3c3c3c3d]
          da c3                      # 101f: fcmovb st, st(3)
          db 43 c3                   # 1021: fild [rbx-3d]
          db 83 c3 c3 c3 c3          # 1024: fild [rbx-3c3c3c3d]
          db c3                      # 102a: fcmovnb st, st(3)
          dc 43 c3                   # 102c: fadd [rbx-3d]
          dc 83 c3 c3 c3 c3          # 102f: fadd [rbx-3c3c3c3d]
          dc c3                      # 1035: fadd st(3), st
          dd 43 c3                   # 1037: fld [rbx-3d]
          dd 83 c3 c3 c3 c3          # 103a: fld [rbx-3c3c3c3d]
          dd c3                      # 1040: ffree st(3)
          de 43 c3                   # 1042: fiadd [rbx-3d]
          de 83 c3 c3 c3 c3          # 1045: fiadd [rbx-3c3c3c3d]
          de c3                      # 104b: faddp st(3), st
          df 43 c3                   # 104d: fild [rbx-3d]
          df 83 c3 c3 c3 c3          # 1050: fild [rbx-3c3c3c3d]
          df e0                      # 1056: fnstsw ax
          d9 e8                      # 1058: fld1
          d9 fc                      # 105a: frndint
          9b                         # 105c: fwait
          90                         # 105d: nop
          74 01                      # 105e: jz 1061
          cc                         # 1060: int3
          0f 05                      # 1061: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/hint-nops-64
    about: Prefetches, long NOPs and ENDBR have a ModRM byte.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f3 0f 1e fa                # 1000: endbr64
          f3 0f 1e fb                # 1004: endbr32
          0f 1f 00                   # 1008: nop [rax]
          0f 1f 40 00                # 100b: nop [rax+0]
          0f 1f 83 c3 c3 c3 c3       # 100f: nop [rbx-3c3c3c3d]
          66 0f 1f 43 c3             # 1016: nop [rbx-3d]
          0f 0d 4b c3                # 101b: prefetchw [rbx-3d]
          0f 18 43 c3                # 101f: prefetchnta [rbx-3d]
          0f 18 4b c3                # 1023: prefetcht0 [rbx-3d]
          0f 18 53 c3                # 1027: prefetcht1 [rbx-3d]
          0f 18 5b c3                # 102b: prefetcht2 [rbx-3d]
          74 01                      # 102f: jz 1032
          cc                         # 1031: int3
          0f 05                      # 1032: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/reserved-nops-64
    about: The opcodes from 0f 19 to 0f 1e that have no other use run as NOPs with a ModRM byte.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 19 4b c3                # 1000: nop [rbx-3d]
          0f 1c 4b c3                # 1004: nop [rbx-3d]
          0f 1d 4b c3                # 1008: nop [rbx-3d]
          0f 1e 4b c3                # 100c: nop [rbx-3d]
          74 01                      # 1010: jz 1013
          cc                         # 1012: int3
          0f 05                      # 1013: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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

  - id: insn/rex-w-64
    about: REX.W widens only the immediate of b8 to bf.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          48 05 c3 c3 c3 c3          # 1000: add rax, ffffffffc3c3c3c3
          48 0d c3 c3 c3 c3          # 1006: or rax, ffffffffc3c3c3c3
          48 15 c3 c3 c3 c3          # 100c: adc rax, ffffffffc3c3c3c3
          48 1d c3 c3 c3 c3          # 1012: sbb rax, ffffffffc3c3c3c3
          48 25 c3 c3 c3 c3          # 1018: and rax, ffffffffc3c3c3c3
          48 2d c3 c3 c3 c3          # 101e: sub rax, ffffffffc3c3c3c3
          48 35 c3 c3 c3 c3          # 1024: xor rax, ffffffffc3c3c3c3
          48 3d c3 c3 c3 c3          # 102a: cmp rax, ffffffffc3c3c3c3
          48 68 c3 c3 c3 c3          # 1030: rex.W push ffffffffc3c3c3c3
          48 69 43 c3 c3 c3 c3 c3    # 1036: imul rax, [rbx-3d], ffffffffc3c3c3c3
          48 81 43 c3 c3 c3 c3 c3    # 103e: add [rbx-3d], ffffffffc3c3c3c3
          48 a9 c3 c3 c3 c3          # 1046: test rax, ffffffffc3c3c3c3
          48 c7 43 c3 c3 c3 c3 c3    # 104c: mov [rbx-3d], ffffffffc3c3c3c3
          48 f7 43 c3 c3 c3 c3 c3    # 1054: test [rbx-3d], ffffffffc3c3c3c3
          48 b8 c3 c3 c3 c3 c3 c3 c3 c3  # 105c: movabs rax, c3c3c3c3c3c3c3c3
          49 bf c3 c3 c3 c3 c3 c3 c3 c3  # 1066: movabs r15, c3c3c3c3c3c3c3c3
          41 b8 c3 c3 c3 c3          # 1070: mov r8d, c3c3c3c3
          48 b0 c3                   # 1076: rex.W mov al, c3
          74 01                      # 1079: jz 107c
          cc                         # 107b: int3
          0f 05                      # 107c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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
      insn ip=0x105c size=10
      insn ip=0x1066 size=10
      insn ip=0x1070 size=6
      insn ip=0x1076 size=3
      insn ip=0x1079
      insn ip=0x107c
      disabled

  - id: insn/rex-w-beats-66-64
    about: With both 66 and REX.W, the operand size is 64 bits.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 48 05 c3 c3 c3 c3       # 1000: data16 add rax, ffffffffc3c3c3c3
          66 48 b8 c3 c3 c3 c3 c3 c3 c3 c3  # 1007: data16 movabs rax, c3c3c3c3c3c3c3c3
          66 48 c7 c3 c3 c3 c3 c3    # 1012: data16 mov rbx, ffffffffc3c3c3c3
          66 48 f7 c3 c3 c3 c3 c3    # 101a: data16 test rbx, ffffffffc3c3c3c3
          66 48 68 c3 c3 c3 c3       # 1022: data16 rex.W push ffffffffc3c3c3c3
          66 41 05 c3 c3             # 1029: rex.B add ax, c3c3
          74 01                      # 102e: jz 1031
          cc                         # 1030: int3
          0f 05                      # 1031: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=11
      insn ip=0x1012 size=8
      insn ip=0x101a size=8
      insn ip=0x1022 size=7
      insn ip=0x1029 size=5
      insn ip=0x102e
      insn ip=0x1031
      disabled

  - id: insn/rex-not-last-64
    about: A REX prefix counts only right before the opcode.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          48 66 b8 c3 c3             # 1000: mov ax, the REX.W is void
          48 2e b8 c3 c3 c3 c3       # 1005: mov eax, the REX.W is void
          48 40 b8 c3 c3 c3 c3       # 100c: mov eax, only the last REX counts
          40 48 b8 c3 c3 c3 c3 c3 c3 c3 c3  # 1013: mov rax, only the last REX counts
          74 01                      # 101e: jz 1021
          cc                         # 1020: int3
          0f 05                      # 1021: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=7
      insn ip=0x100c size=7
      insn ip=0x1013 size=11
      insn ip=0x101e
      insn ip=0x1021
      disabled

  - id: insn/rex-all-64
    about: Each byte from 40 to 4f is a prefix.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          40 8b c3                   # 1000: rex mov eax, ebx
          41 8b c3                   # 1003: mov eax, r11d
          42 8b c3                   # 1006: rex.X mov eax, ebx
          43 8b c3                   # 1009: rex.XB mov eax, r11d
          44 8b c3                   # 100c: mov r8d, ebx
          45 8b c3                   # 100f: mov r8d, r11d
          46 8b c3                   # 1012: rex.RX mov r8d, ebx
          47 8b c3                   # 1015: rex.RXB mov r8d, r11d
          48 8b c3                   # 1018: mov rax, rbx
          49 8b c3                   # 101b: mov rax, r11
          4a 8b c3                   # 101e: rex.WX mov rax, rbx
          4b 8b c3                   # 1021: rex.WXB mov rax, r11
          4c 8b c3                   # 1024: mov r8, rbx
          4d 8b c3                   # 1027: mov r8, r11
          4e 8b c3                   # 102a: rex.WRX mov r8, rbx
          4f 8b c3                   # 102d: rex.WRXB mov r8, r11
          74 01                      # 1030: jz 1033
          cc                         # 1032: int3
          0f 05                      # 1033: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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
      insn ip=0x1030
      insn ip=0x1033
      disabled

  - id: insn/rex-b-64
    about: REX.B and REX.X do not change which forms have a SIB byte or a displacement.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          41 8b 05 c3 c3 c3 c3       # 1000: mov eax, [rip+ffffffffc3c3c3c3]
          41 8b 04 24                # 1007: mov eax, [r12]
          41 8b 04 25 c3 c3 c3 c3    # 100b: mov eax, ds:ffffffffc3c3c3c3
          41 8b 45 c3                # 1013: mov eax, [r13-3d]
          42 8b 04 24                # 1017: mov eax, [rsp+r12*1]
          43 8b 04 e5 c3 c3 c3 c3    # 101b: mov eax, [r12*8-3c3c3c3d]
          66 48 0f 3a 16 c3 c3       # 1023: pextrq rbx, xmm0, c3
          f2 48 0f 38 f1 c3          # 102a: crc32 rax, rbx
          74 01                      # 1030: jz 1033
          cc                         # 1032: int3
          0f 05                      # 1033: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=4
      insn ip=0x100b size=8
      insn ip=0x1013 size=4
      insn ip=0x1017 size=4
      insn ip=0x101b size=8
      insn ip=0x1023 size=7
      insn ip=0x102a size=6
      insn ip=0x1030
      insn ip=0x1033
      disabled

  - id: insn/vex-2-64
    about: The two-byte VEX prefix implies the 0f map.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c5 f8 77                   # 1000: vzeroupper
          c5 fc 77                   # 1003: vzeroall
          c5 f8 58 c3                # 1006: vaddps xmm0, xmm0, xmm3
          c5 fd 6f 83 c3 c3 c3 c3    # 100a: vmovdqa ymm0, [rbx-3c3c3c3d]
          c5 f9 70 c3 c3             # 1012: vpshufd xmm0, xmm3, c3
          c5 f8 c2 83 c3 c3 c3 c3 c3  # 1017: vcmpps xmm0, xmm0, [rbx-3c3c3c3d], c3
          c5 f9 73 db c3             # 1020: vpsrldq xmm0, xmm3, c3
          67 c5 f8 10 83 c3 c3 c3 c3  # 1025: vmovups xmm0, [ebx-3c3c3c3d]
          c5 78 58 c3                # 102e: vaddps xmm8, xmm0, xmm3
          c5 00 58 c3                # 1032: vaddps xmm8, xmm15, xmm3
          74 01                      # 1036: jz 1039
          cc                         # 1038: int3
          0f 05                      # 1039: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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
      insn ip=0x1025 size=9
      insn ip=0x102e size=4
      insn ip=0x1032 size=4
      insn ip=0x1036
      insn ip=0x1039
      disabled

  - id: insn/vex-3-64
    about: >-
      The three-byte VEX prefix names the map, and every opcode of the 0f 3a map has an immediate.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 78 77                # 1000: vzeroupper
          c4 e1 78 58 c3             # 1004: vaddps xmm0, xmm0, xmm3
          c4 e2 79 00 83 c3 c3 c3 c3  # 1009: vpshufb xmm0, xmm0, [rbx-3c3c3c3d]
          c4 e3 79 0f 83 c3 c3 c3 c3 c3  # 1012: vpalignr xmm0, xmm0, [rbx-3c3c3c3d], c3
          c4 e3 79 4a c3 30          # 101c: vblendvps xmm0, xmm0, xmm3, xmm3
          c4 e2 78 f2 c3             # 1022: andn eax, eax, ebx
          c4 e3 7b f0 c3 c3          # 1027: rorx eax, ebx, c3
          c4 01 78 58 c3             # 102d: vaddps xmm8, xmm0, xmm11
          c4 63 fd 00 c3 c3          # 1032: vpermq ymm8, ymm3, c3
          c4 e2 79 90 14 0d c3 c3 c3 c3  # 1038: vpgatherdd xmm2, [xmm1*1-3c3c3c3d], xmm0
          74 01                      # 1042: jz 1045
          cc                         # 1044: int3
          0f 05                      # 1045: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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
      insn ip=0x102d size=5
      insn ip=0x1032 size=6
      insn ip=0x1038 size=10
      insn ip=0x1042
      insn ip=0x1045
      disabled

  - id: insn/evex-64
    about: EVEX has three bytes of payload, and a scaled displacement is still one byte.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7c 48 58 c3          # 1000: vaddps zmm0, zmm0, zmm3
          62 f1 7c 48 58 43 c3       # 1006: vaddps zmm0, zmm0, [rbx-f40]
          62 f1 7c 58 58 83 c3 c3 c3 c3  # 100d: vaddps zmm0, zmm0, DWORD BCST [rbx-3c3c3c3d]
          62 f1 7c 78 58 c3          # 1017: vaddps zmm0, zmm0, zmm3{rz-sae}
          62 f1 7d 48 70 c3 c3       # 101d: vpshufd zmm0, zmm3, c3
          62 f2 7d 48 00 83 c3 c3 c3 c3  # 1024: vpshufb zmm0, zmm0, [rbx-3c3c3c3d]
          62 f3 7d 48 25 83 c3 c3 c3 c3 c3  # 102e: vpternlogd zmm0, zmm0, [rbx-3c3c3c3d], c3
          67 62 f1 7c 48 10 83 c3 c3 c3 c3  # 1039: vmovups zmm0, [ebx-3c3c3c3d]
          62 01 7c 40 58 c3          # 1044: vaddps zmm24, zmm16, zmm27
          62 f2 7d 49 90 54 cb c3    # 104a: vpgatherdd zmm2{k1}, [rbx+zmm1*8-f4]
          74 01                      # 1052: jz 1055
          cc                         # 1054: int3
          0f 05                      # 1055: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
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
      insn ip=0x1039 size=11
      insn ip=0x1044 size=6
      insn ip=0x104a size=8
      insn ip=0x1052
      insn ip=0x1055
      disabled

  - id: insn/immediates-mid-section-64
    about: Each size of immediate, plain, after 66 and with REX.W, with much code behind it.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          05 c3 c3 c3 c3           # 1000: add
          66 05 c3 c3              # 1005: add
          48 05 c3 c3 c3 c3        # 1009: add
          b8 c3 c3 c3 c3           # 100f: mov
          66 b8 c3 c3              # 1014: mov
          48 b8 c3 c3 c3 c3 c3 c3 c3 c3 # 1018: mov
          81 c3 c3 c3 c3 c3        # 1022: add
          66 81 c3 c3 c3           # 1028: add
          48 81 c3 c3 c3 c3 c3     # 102d: add
          83 c3 c3                 # 1034: add
          66 83 c3 c3              # 1037: add
          48 83 c3 c3              # 103b: add
          04 c3                    # 103f: add
          66 04 c3                 # 1041: add
          48 04 c3                 # 1044: add
          01 c3                    # 1047: add
          66 01 c3                 # 1049: add
          48 01 c3                 # 104c: add
          98                       # 104f: cwde, cbw or cdqe
          66 98                    # 1050: cwde, cbw or cdqe
          48 98                    # 1052: cwde, cbw or cdqe
          66 0f 1f 84 00 00 00 00 00 # 1054: nop
          66 0f 1f 84 00 00 00 00 00 # 105d: nop
          74 01                    # 1066: jz
          cc                       # 1068: int3
          0f 05                    # 1069: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=4
      insn ip=0x1009 size=6
      insn ip=0x100f size=5
      insn ip=0x1014 size=4
      insn ip=0x1018 size=10
      insn ip=0x1022 size=6
      insn ip=0x1028 size=5
      insn ip=0x102d size=7
      insn ip=0x1034 size=3
      insn ip=0x1037 size=4
      insn ip=0x103b size=4
      insn ip=0x103f size=2
      insn ip=0x1041 size=3
      insn ip=0x1044 size=3
      insn ip=0x1047 size=2
      insn ip=0x1049 size=3
      insn ip=0x104c size=3
      insn ip=0x104f size=1
      insn ip=0x1050 size=2
      insn ip=0x1052 size=2
      insn ip=0x1054 size=9
      insn ip=0x105d size=9
      insn ip=0x1066
      insn ip=0x1069
      disabled
