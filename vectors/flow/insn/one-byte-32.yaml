# Every one-byte opcode that is no branch, in 32-bit code. Operand bytes are c3, a RET, so that a
# length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/one-byte-00-32
    about: The opcodes from 00 to 1f of the one-byte map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          00 43 c3                   # 1000: add [ebx-3d], al
          01 43 c3                   # 1003: add [ebx-3d], eax
          02 43 c3                   # 1006: add al, [ebx-3d]
          03 43 c3                   # 1009: add eax, [ebx-3d]
          04 c3                      # 100c: add al, c3
          05 c3 c3 c3 c3             # 100e: add eax, c3c3c3c3
          06                         # 1013: push es
          07                         # 1014: pop es
          08 43 c3                   # 1015: or [ebx-3d], al
          09 43 c3                   # 1018: or [ebx-3d], eax
          0a 43 c3                   # 101b: or al, [ebx-3d]
          0b 43 c3                   # 101e: or eax, [ebx-3d]
          0c c3                      # 1021: or al, c3
          0d c3 c3 c3 c3             # 1023: or eax, c3c3c3c3
          0e                         # 1028: push cs
          10 43 c3                   # 1029: adc [ebx-3d], al
          11 43 c3                   # 102c: adc [ebx-3d], eax
          12 43 c3                   # 102f: adc al, [ebx-3d]
          13 43 c3                   # 1032: adc eax, [ebx-3d]
          14 c3                      # 1035: adc al, c3
          15 c3 c3 c3 c3             # 1037: adc eax, c3c3c3c3
          16                         # 103c: push ss
          17                         # 103d: pop ss
          18 43 c3                   # 103e: sbb [ebx-3d], al
          19 43 c3                   # 1041: sbb [ebx-3d], eax
          1a 43 c3                   # 1044: sbb al, [ebx-3d]
          1b 43 c3                   # 1047: sbb eax, [ebx-3d]
          1c c3                      # 104a: sbb al, c3
          1d c3 c3 c3 c3             # 104c: sbb eax, c3c3c3c3
          1e                         # 1051: push ds
          1f                         # 1052: pop ds
          74 01                      # 1053: jz 1056
          cc                         # 1055: int3
          cb                         # 1056: retf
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
      insn ip=0x100c size=2
      insn ip=0x100e size=5
      insn ip=0x1013 size=1
      insn ip=0x1014 size=1
      insn ip=0x1015 size=3
      insn ip=0x1018 size=3
      insn ip=0x101b size=3
      insn ip=0x101e size=3
      insn ip=0x1021 size=2
      insn ip=0x1023 size=5
      insn ip=0x1028 size=1
      insn ip=0x1029 size=3
      insn ip=0x102c size=3
      insn ip=0x102f size=3
      insn ip=0x1032 size=3
      insn ip=0x1035 size=2
      insn ip=0x1037 size=5
      insn ip=0x103c size=1
      insn ip=0x103d size=1
      insn ip=0x103e size=3
      insn ip=0x1041 size=3
      insn ip=0x1044 size=3
      insn ip=0x1047 size=3
      insn ip=0x104a size=2
      insn ip=0x104c size=5
      insn ip=0x1051 size=1
      insn ip=0x1052 size=1
      insn ip=0x1053
      insn ip=0x1056
      disabled

  - id: insn/one-byte-20-32
    about: The opcodes from 20 to 3f of the one-byte map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          20 43 c3                   # 1000: and [ebx-3d], al
          21 43 c3                   # 1003: and [ebx-3d], eax
          22 43 c3                   # 1006: and al, [ebx-3d]
          23 43 c3                   # 1009: and eax, [ebx-3d]
          24 c3                      # 100c: and al, c3
          25 c3 c3 c3 c3             # 100e: and eax, c3c3c3c3
          27                         # 1013: daa
          28 43 c3                   # 1014: sub [ebx-3d], al
          29 43 c3                   # 1017: sub [ebx-3d], eax
          2a 43 c3                   # 101a: sub al, [ebx-3d]
          2b 43 c3                   # 101d: sub eax, [ebx-3d]
          2c c3                      # 1020: sub al, c3
          2d c3 c3 c3 c3             # 1022: sub eax, c3c3c3c3
          2f                         # 1027: das
          30 43 c3                   # 1028: xor [ebx-3d], al
          31 43 c3                   # 102b: xor [ebx-3d], eax
          32 43 c3                   # 102e: xor al, [ebx-3d]
          33 43 c3                   # 1031: xor eax, [ebx-3d]
          34 c3                      # 1034: xor al, c3
          35 c3 c3 c3 c3             # 1036: xor eax, c3c3c3c3
          37                         # 103b: aaa
          38 43 c3                   # 103c: cmp [ebx-3d], al
          39 43 c3                   # 103f: cmp [ebx-3d], eax
          3a 43 c3                   # 1042: cmp al, [ebx-3d]
          3b 43 c3                   # 1045: cmp eax, [ebx-3d]
          3c c3                      # 1048: cmp al, c3
          3d c3 c3 c3 c3             # 104a: cmp eax, c3c3c3c3
          3f                         # 104f: aas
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
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=3
      insn ip=0x1009 size=3
      insn ip=0x100c size=2
      insn ip=0x100e size=5
      insn ip=0x1013 size=1
      insn ip=0x1014 size=3
      insn ip=0x1017 size=3
      insn ip=0x101a size=3
      insn ip=0x101d size=3
      insn ip=0x1020 size=2
      insn ip=0x1022 size=5
      insn ip=0x1027 size=1
      insn ip=0x1028 size=3
      insn ip=0x102b size=3
      insn ip=0x102e size=3
      insn ip=0x1031 size=3
      insn ip=0x1034 size=2
      insn ip=0x1036 size=5
      insn ip=0x103b size=1
      insn ip=0x103c size=3
      insn ip=0x103f size=3
      insn ip=0x1042 size=3
      insn ip=0x1045 size=3
      insn ip=0x1048 size=2
      insn ip=0x104a size=5
      insn ip=0x104f size=1
      insn ip=0x1050
      insn ip=0x1053
      disabled

  - id: insn/one-byte-40-32
    about: The opcodes from 40 to 5f of the one-byte map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          40                         # 1000: inc eax
          41                         # 1001: inc ecx
          42                         # 1002: inc edx
          43                         # 1003: inc ebx
          44                         # 1004: inc esp
          45                         # 1005: inc ebp
          46                         # 1006: inc esi
          47                         # 1007: inc edi
          48                         # 1008: dec eax
          49                         # 1009: dec ecx
          4a                         # 100a: dec edx
          4b                         # 100b: dec ebx
          4c                         # 100c: dec esp
          4d                         # 100d: dec ebp
          4e                         # 100e: dec esi
          4f                         # 100f: dec edi
          50                         # 1010: push eax
          51                         # 1011: push ecx
          52                         # 1012: push edx
          53                         # 1013: push ebx
          54                         # 1014: push esp
          55                         # 1015: push ebp
          56                         # 1016: push esi
          57                         # 1017: push edi
          58                         # 1018: pop eax
          59                         # 1019: pop ecx
          5a                         # 101a: pop edx
          5b                         # 101b: pop ebx
          5c                         # 101c: pop esp
          5d                         # 101d: pop ebp
          5e                         # 101e: pop esi
          5f                         # 101f: pop edi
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
      insn ip=0x1000 size=1
      insn ip=0x1001 size=1
      insn ip=0x1002 size=1
      insn ip=0x1003 size=1
      insn ip=0x1004 size=1
      insn ip=0x1005 size=1
      insn ip=0x1006 size=1
      insn ip=0x1007 size=1
      insn ip=0x1008 size=1
      insn ip=0x1009 size=1
      insn ip=0x100a size=1
      insn ip=0x100b size=1
      insn ip=0x100c size=1
      insn ip=0x100d size=1
      insn ip=0x100e size=1
      insn ip=0x100f size=1
      insn ip=0x1010 size=1
      insn ip=0x1011 size=1
      insn ip=0x1012 size=1
      insn ip=0x1013 size=1
      insn ip=0x1014 size=1
      insn ip=0x1015 size=1
      insn ip=0x1016 size=1
      insn ip=0x1017 size=1
      insn ip=0x1018 size=1
      insn ip=0x1019 size=1
      insn ip=0x101a size=1
      insn ip=0x101b size=1
      insn ip=0x101c size=1
      insn ip=0x101d size=1
      insn ip=0x101e size=1
      insn ip=0x101f size=1
      insn ip=0x1020
      insn ip=0x1023
      disabled

  - id: insn/one-byte-60-32
    about: The opcodes from 60 to 7f of the one-byte map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          60                         # 1000: pusha
          61                         # 1001: popa
          62 43 c3                   # 1002: bound eax, [ebx-3d]
          63 43 c3                   # 1005: arpl [ebx-3d], ax
          68 c3 c3 c3 c3             # 1008: push c3c3c3c3
          69 43 c3 c3 c3 c3 c3       # 100d: imul eax, [ebx-3d], c3c3c3c3
          6a c3                      # 1014: push ffffffc3
          6b 43 c3 c3                # 1016: imul eax, [ebx-3d], ffffffc3
          6c                         # 101a: ins es:[edi], dx
          6d                         # 101b: ins es:[edi], dx
          6e                         # 101c: outs dx, ds:[esi]
          6f                         # 101d: outs dx, ds:[esi]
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
      insn ip=0x1000 size=1
      insn ip=0x1001 size=1
      insn ip=0x1002 size=3
      insn ip=0x1005 size=3
      insn ip=0x1008 size=5
      insn ip=0x100d size=7
      insn ip=0x1014 size=2
      insn ip=0x1016 size=4
      insn ip=0x101a size=1
      insn ip=0x101b size=1
      insn ip=0x101c size=1
      insn ip=0x101d size=1
      insn ip=0x101e
      insn ip=0x1021
      disabled

  - id: insn/one-byte-80-32
    about: The opcodes from 80 to 9f of the one-byte map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          80 43 c3 c3                # 1000: add [ebx-3d], c3
          81 43 c3 c3 c3 c3 c3       # 1004: add [ebx-3d], c3c3c3c3
          82 43 c3 c3                # 100b: add [ebx-3d], c3
          83 43 c3 c3                # 100f: add [ebx-3d], ffffffc3
          84 43 c3                   # 1013: test [ebx-3d], al
          85 43 c3                   # 1016: test [ebx-3d], eax
          86 43 c3                   # 1019: xchg [ebx-3d], al
          87 43 c3                   # 101c: xchg [ebx-3d], eax
          88 43 c3                   # 101f: mov [ebx-3d], al
          89 43 c3                   # 1022: mov [ebx-3d], eax
          8a 43 c3                   # 1025: mov al, [ebx-3d]
          8b 43 c3                   # 1028: mov eax, [ebx-3d]
          8c 43 c3                   # 102b: mov [ebx-3d], es
          8d 43 c3                   # 102e: lea eax, [ebx-3d]
          8e 43 c3                   # 1031: mov es, [ebx-3d]
          8f 43 c3                   # 1034: pop [ebx-3d]
          90                         # 1037: nop
          91                         # 1038: xchg ecx, eax
          92                         # 1039: xchg edx, eax
          93                         # 103a: xchg ebx, eax
          94                         # 103b: xchg esp, eax
          95                         # 103c: xchg ebp, eax
          96                         # 103d: xchg esi, eax
          97                         # 103e: xchg edi, eax
          98                         # 103f: cwde
          99                         # 1040: cdq
          9c                         # 1041: pushf
          9d                         # 1042: popf
          9e                         # 1043: sahf
          9f                         # 1044: lahf
          74 01                      # 1045: jz 1048
          cc                         # 1047: int3
          cb                         # 1048: retf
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
      insn ip=0x1004 size=7
      insn ip=0x100b size=4
      insn ip=0x100f size=4
      insn ip=0x1013 size=3
      insn ip=0x1016 size=3
      insn ip=0x1019 size=3
      insn ip=0x101c size=3
      insn ip=0x101f size=3
      insn ip=0x1022 size=3
      insn ip=0x1025 size=3
      insn ip=0x1028 size=3
      insn ip=0x102b size=3
      insn ip=0x102e size=3
      insn ip=0x1031 size=3
      insn ip=0x1034 size=3
      insn ip=0x1037 size=1
      insn ip=0x1038 size=1
      insn ip=0x1039 size=1
      insn ip=0x103a size=1
      insn ip=0x103b size=1
      insn ip=0x103c size=1
      insn ip=0x103d size=1
      insn ip=0x103e size=1
      insn ip=0x103f size=1
      insn ip=0x1040 size=1
      insn ip=0x1041 size=1
      insn ip=0x1042 size=1
      insn ip=0x1043 size=1
      insn ip=0x1044 size=1
      insn ip=0x1045
      insn ip=0x1048
      disabled

  - id: insn/one-byte-a0-32
    about: The opcodes from a0 to bf of the one-byte map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          a0 c3 c3 c3 c3             # 1000: mov al, ds:c3c3c3c3
          a1 c3 c3 c3 c3             # 1005: mov eax, ds:c3c3c3c3
          a2 c3 c3 c3 c3             # 100a: mov ds:c3c3c3c3, al
          a3 c3 c3 c3 c3             # 100f: mov ds:c3c3c3c3, eax
          a4                         # 1014: movs es:[edi], ds:[esi]
          a5                         # 1015: movs es:[edi], ds:[esi]
          a6                         # 1016: cmps ds:[esi], es:[edi]
          a7                         # 1017: cmps ds:[esi], es:[edi]
          a8 c3                      # 1018: test al, c3
          a9 c3 c3 c3 c3             # 101a: test eax, c3c3c3c3
          aa                         # 101f: stos es:[edi], al
          ab                         # 1020: stos es:[edi], eax
          ac                         # 1021: lods al, ds:[esi]
          ad                         # 1022: lods eax, ds:[esi]
          ae                         # 1023: scas al, es:[edi]
          af                         # 1024: scas eax, es:[edi]
          b0 c3                      # 1025: mov al, c3
          b1 c3                      # 1027: mov cl, c3
          b2 c3                      # 1029: mov dl, c3
          b3 c3                      # 102b: mov bl, c3
          b4 c3                      # 102d: mov ah, c3
          b5 c3                      # 102f: mov ch, c3
          b6 c3                      # 1031: mov dh, c3
          b7 c3                      # 1033: mov bh, c3
          b8 c3 c3 c3 c3             # 1035: mov eax, c3c3c3c3
          b9 c3 c3 c3 c3             # 103a: mov ecx, c3c3c3c3
          ba c3 c3 c3 c3             # 103f: mov edx, c3c3c3c3
          bb c3 c3 c3 c3             # 1044: mov ebx, c3c3c3c3
          bc c3 c3 c3 c3             # 1049: mov esp, c3c3c3c3
          bd c3 c3 c3 c3             # 104e: mov ebp, c3c3c3c3
          be c3 c3 c3 c3             # 1053: mov esi, c3c3c3c3
          bf c3 c3 c3 c3             # 1058: mov edi, c3c3c3c3
          74 01                      # 105d: jz 1060
          cc                         # 105f: int3
          cb                         # 1060: retf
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
      insn ip=0x1014 size=1
      insn ip=0x1015 size=1
      insn ip=0x1016 size=1
      insn ip=0x1017 size=1
      insn ip=0x1018 size=2
      insn ip=0x101a size=5
      insn ip=0x101f size=1
      insn ip=0x1020 size=1
      insn ip=0x1021 size=1
      insn ip=0x1022 size=1
      insn ip=0x1023 size=1
      insn ip=0x1024 size=1
      insn ip=0x1025 size=2
      insn ip=0x1027 size=2
      insn ip=0x1029 size=2
      insn ip=0x102b size=2
      insn ip=0x102d size=2
      insn ip=0x102f size=2
      insn ip=0x1031 size=2
      insn ip=0x1033 size=2
      insn ip=0x1035 size=5
      insn ip=0x103a size=5
      insn ip=0x103f size=5
      insn ip=0x1044 size=5
      insn ip=0x1049 size=5
      insn ip=0x104e size=5
      insn ip=0x1053 size=5
      insn ip=0x1058 size=5
      insn ip=0x105d
      insn ip=0x1060
      disabled

  - id: insn/one-byte-c0-32
    about: The opcodes from c0 to df of the one-byte map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          c0 43 c3 c3                # 1000: rol [ebx-3d], c3
          c1 43 c3 c3                # 1004: rol [ebx-3d], c3
          c4 43 c3                   # 1008: les eax, [ebx-3d]
          c5 43 c3                   # 100b: lds eax, [ebx-3d]
          c6 43 c3 c3                # 100e: mov [ebx-3d], c3
          c7 43 c3 c3 c3 c3 c3       # 1012: mov [ebx-3d], c3c3c3c3
          c8 c3 c3 c3                # 1019: enter c3c3, c3
          c9                         # 101d: leave
          d0 43 c3                   # 101e: rol [ebx-3d], 1
          d1 43 c3                   # 1021: rol [ebx-3d], 1
          d2 43 c3                   # 1024: rol [ebx-3d], cl
          d3 43 c3                   # 1027: rol [ebx-3d], cl
          d4 c3                      # 102a: aam c3
          d5 c3                      # 102c: aad c3
          d7                         # 102e: xlat ds:[ebx]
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
      insn ip=0x100b size=3
      insn ip=0x100e size=4
      insn ip=0x1012 size=7
      insn ip=0x1019 size=4
      insn ip=0x101d size=1
      insn ip=0x101e size=3
      insn ip=0x1021 size=3
      insn ip=0x1024 size=3
      insn ip=0x1027 size=3
      insn ip=0x102a size=2
      insn ip=0x102c size=2
      insn ip=0x102e size=1
      insn ip=0x102f
      insn ip=0x1032
      disabled

  - id: insn/one-byte-e0-32
    about: The opcodes from e0 to ff of the one-byte map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          e4 c3                      # 1000: in al, c3
          e5 c3                      # 1002: in eax, c3
          e6 c3                      # 1004: out c3, al
          e7 c3                      # 1006: out c3, eax
          ec                         # 1008: in al, dx
          ed                         # 1009: in eax, dx
          ee                         # 100a: out dx, al
          ef                         # 100b: out dx, eax
          f4                         # 100c: hlt
          f5                         # 100d: cmc
          f6 43 c3 c3                # 100e: test [ebx-3d], c3
          f7 43 c3 c3 c3 c3 c3       # 1012: test [ebx-3d], c3c3c3c3
          f8                         # 1019: clc
          f9                         # 101a: stc
          fa                         # 101b: cli
          fb                         # 101c: sti
          fc                         # 101d: cld
          fd                         # 101e: std
          fe 43 c3                   # 101f: inc [ebx-3d]
          ff 43 c3                   # 1022: inc [ebx-3d]
          74 01                      # 1025: jz 1028
          cc                         # 1027: int3
          cb                         # 1028: retf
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
      insn ip=0x1008 size=1
      insn ip=0x1009 size=1
      insn ip=0x100a size=1
      insn ip=0x100b size=1
      insn ip=0x100c size=1
      insn ip=0x100d size=1
      insn ip=0x100e size=4
      insn ip=0x1012 size=7
      insn ip=0x1019 size=1
      insn ip=0x101a size=1
      insn ip=0x101b size=1
      insn ip=0x101c size=1
      insn ip=0x101d size=1
      insn ip=0x101e size=1
      insn ip=0x101f size=3
      insn ip=0x1022 size=3
      insn ip=0x1025
      insn ip=0x1028
      disabled
