# Every one-byte opcode that is no branch, in 64-bit code. Operand bytes are c3, a RET, so that a
# length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/one-byte-00-64
    about: The opcodes from 00 to 1f of the one-byte map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          00 43 c3                   # 1000: add [rbx-3d], al
          01 43 c3                   # 1003: add [rbx-3d], eax
          02 43 c3                   # 1006: add al, [rbx-3d]
          03 43 c3                   # 1009: add eax, [rbx-3d]
          04 c3                      # 100c: add al, c3
          05 c3 c3 c3 c3             # 100e: add eax, c3c3c3c3
          08 43 c3                   # 1013: or [rbx-3d], al
          09 43 c3                   # 1016: or [rbx-3d], eax
          0a 43 c3                   # 1019: or al, [rbx-3d]
          0b 43 c3                   # 101c: or eax, [rbx-3d]
          0c c3                      # 101f: or al, c3
          0d c3 c3 c3 c3             # 1021: or eax, c3c3c3c3
          10 43 c3                   # 1026: adc [rbx-3d], al
          11 43 c3                   # 1029: adc [rbx-3d], eax
          12 43 c3                   # 102c: adc al, [rbx-3d]
          13 43 c3                   # 102f: adc eax, [rbx-3d]
          14 c3                      # 1032: adc al, c3
          15 c3 c3 c3 c3             # 1034: adc eax, c3c3c3c3
          18 43 c3                   # 1039: sbb [rbx-3d], al
          19 43 c3                   # 103c: sbb [rbx-3d], eax
          1a 43 c3                   # 103f: sbb al, [rbx-3d]
          1b 43 c3                   # 1042: sbb eax, [rbx-3d]
          1c c3                      # 1045: sbb al, c3
          1d c3 c3 c3 c3             # 1047: sbb eax, c3c3c3c3
          74 01                      # 104c: jz 104f
          cc                         # 104e: int3
          0f 05                      # 104f: syscall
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
      insn ip=0x100c size=2
      insn ip=0x100e size=5
      insn ip=0x1013 size=3
      insn ip=0x1016 size=3
      insn ip=0x1019 size=3
      insn ip=0x101c size=3
      insn ip=0x101f size=2
      insn ip=0x1021 size=5
      insn ip=0x1026 size=3
      insn ip=0x1029 size=3
      insn ip=0x102c size=3
      insn ip=0x102f size=3
      insn ip=0x1032 size=2
      insn ip=0x1034 size=5
      insn ip=0x1039 size=3
      insn ip=0x103c size=3
      insn ip=0x103f size=3
      insn ip=0x1042 size=3
      insn ip=0x1045 size=2
      insn ip=0x1047 size=5
      insn ip=0x104c
      insn ip=0x104f
      disabled

  - id: insn/one-byte-20-64
    about: The opcodes from 20 to 3f of the one-byte map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          20 43 c3                   # 1000: and [rbx-3d], al
          21 43 c3                   # 1003: and [rbx-3d], eax
          22 43 c3                   # 1006: and al, [rbx-3d]
          23 43 c3                   # 1009: and eax, [rbx-3d]
          24 c3                      # 100c: and al, c3
          25 c3 c3 c3 c3             # 100e: and eax, c3c3c3c3
          28 43 c3                   # 1013: sub [rbx-3d], al
          29 43 c3                   # 1016: sub [rbx-3d], eax
          2a 43 c3                   # 1019: sub al, [rbx-3d]
          2b 43 c3                   # 101c: sub eax, [rbx-3d]
          2c c3                      # 101f: sub al, c3
          2d c3 c3 c3 c3             # 1021: sub eax, c3c3c3c3
          30 43 c3                   # 1026: xor [rbx-3d], al
          31 43 c3                   # 1029: xor [rbx-3d], eax
          32 43 c3                   # 102c: xor al, [rbx-3d]
          33 43 c3                   # 102f: xor eax, [rbx-3d]
          34 c3                      # 1032: xor al, c3
          35 c3 c3 c3 c3             # 1034: xor eax, c3c3c3c3
          38 43 c3                   # 1039: cmp [rbx-3d], al
          39 43 c3                   # 103c: cmp [rbx-3d], eax
          3a 43 c3                   # 103f: cmp al, [rbx-3d]
          3b 43 c3                   # 1042: cmp eax, [rbx-3d]
          3c c3                      # 1045: cmp al, c3
          3d c3 c3 c3 c3             # 1047: cmp eax, c3c3c3c3
          74 01                      # 104c: jz 104f
          cc                         # 104e: int3
          0f 05                      # 104f: syscall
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
      insn ip=0x100c size=2
      insn ip=0x100e size=5
      insn ip=0x1013 size=3
      insn ip=0x1016 size=3
      insn ip=0x1019 size=3
      insn ip=0x101c size=3
      insn ip=0x101f size=2
      insn ip=0x1021 size=5
      insn ip=0x1026 size=3
      insn ip=0x1029 size=3
      insn ip=0x102c size=3
      insn ip=0x102f size=3
      insn ip=0x1032 size=2
      insn ip=0x1034 size=5
      insn ip=0x1039 size=3
      insn ip=0x103c size=3
      insn ip=0x103f size=3
      insn ip=0x1042 size=3
      insn ip=0x1045 size=2
      insn ip=0x1047 size=5
      insn ip=0x104c
      insn ip=0x104f
      disabled

  - id: insn/one-byte-40-64
    about: The opcodes from 40 to 5f of the one-byte map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          50                         # 1000: push rax
          51                         # 1001: push rcx
          52                         # 1002: push rdx
          53                         # 1003: push rbx
          54                         # 1004: push rsp
          55                         # 1005: push rbp
          56                         # 1006: push rsi
          57                         # 1007: push rdi
          58                         # 1008: pop rax
          59                         # 1009: pop rcx
          5a                         # 100a: pop rdx
          5b                         # 100b: pop rbx
          5c                         # 100c: pop rsp
          5d                         # 100d: pop rbp
          5e                         # 100e: pop rsi
          5f                         # 100f: pop rdi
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
      insn ip=0x1010
      insn ip=0x1013
      disabled

  - id: insn/one-byte-60-64
    about: The opcodes from 60 to 7f of the one-byte map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          63 43 c3                   # 1000: movsxd eax, [rbx-3d]
          68 c3 c3 c3 c3             # 1003: push ffffffffc3c3c3c3
          69 43 c3 c3 c3 c3 c3       # 1008: imul eax, [rbx-3d], c3c3c3c3
          6a c3                      # 100f: push ffffffffffffffc3
          6b 43 c3 c3                # 1011: imul eax, [rbx-3d], ffffffc3
          6c                         # 1015: ins es:[rdi], dx
          6d                         # 1016: ins es:[rdi], dx
          6e                         # 1017: outs dx, ds:[rsi]
          6f                         # 1018: outs dx, ds:[rsi]
          74 01                      # 1019: jz 101c
          cc                         # 101b: int3
          0f 05                      # 101c: syscall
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
      insn ip=0x1003 size=5
      insn ip=0x1008 size=7
      insn ip=0x100f size=2
      insn ip=0x1011 size=4
      insn ip=0x1015 size=1
      insn ip=0x1016 size=1
      insn ip=0x1017 size=1
      insn ip=0x1018 size=1
      insn ip=0x1019
      insn ip=0x101c
      disabled

  - id: insn/one-byte-80-64
    about: The opcodes from 80 to 9f of the one-byte map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          80 43 c3 c3                # 1000: add [rbx-3d], c3
          81 43 c3 c3 c3 c3 c3       # 1004: add [rbx-3d], c3c3c3c3
          83 43 c3 c3                # 100b: add [rbx-3d], ffffffc3
          84 43 c3                   # 100f: test [rbx-3d], al
          85 43 c3                   # 1012: test [rbx-3d], eax
          86 43 c3                   # 1015: xchg [rbx-3d], al
          87 43 c3                   # 1018: xchg [rbx-3d], eax
          88 43 c3                   # 101b: mov [rbx-3d], al
          89 43 c3                   # 101e: mov [rbx-3d], eax
          8a 43 c3                   # 1021: mov al, [rbx-3d]
          8b 43 c3                   # 1024: mov eax, [rbx-3d]
          8c 43 c3                   # 1027: mov [rbx-3d], es
          8d 43 c3                   # 102a: lea eax, [rbx-3d]
          8e 43 c3                   # 102d: mov es, [rbx-3d]
          8f 43 c3                   # 1030: pop [rbx-3d]
          90                         # 1033: nop
          91                         # 1034: xchg ecx, eax
          92                         # 1035: xchg edx, eax
          93                         # 1036: xchg ebx, eax
          94                         # 1037: xchg esp, eax
          95                         # 1038: xchg ebp, eax
          96                         # 1039: xchg esi, eax
          97                         # 103a: xchg edi, eax
          98                         # 103b: cwde
          99                         # 103c: cdq
          9c                         # 103d: pushf
          9d                         # 103e: popf
          9e                         # 103f: sahf
          9f                         # 1040: lahf
          74 01                      # 1041: jz 1044
          cc                         # 1043: int3
          0f 05                      # 1044: syscall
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
      insn ip=0x1004 size=7
      insn ip=0x100b size=4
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
      insn ip=0x1033 size=1
      insn ip=0x1034 size=1
      insn ip=0x1035 size=1
      insn ip=0x1036 size=1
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
      insn ip=0x1041
      insn ip=0x1044
      disabled

  - id: insn/one-byte-a0-64
    about: The opcodes from a0 to bf of the one-byte map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          a0 c3 c3 c3 c3 c3 c3 c3 c3  # 1000: movabs al, ds:c3c3c3c3c3c3c3c3
          a1 c3 c3 c3 c3 c3 c3 c3 c3  # 1009: movabs eax, ds:c3c3c3c3c3c3c3c3
          a2 c3 c3 c3 c3 c3 c3 c3 c3  # 1012: movabs ds:c3c3c3c3c3c3c3c3, al
          a3 c3 c3 c3 c3 c3 c3 c3 c3  # 101b: movabs ds:c3c3c3c3c3c3c3c3, eax
          a4                         # 1024: movs es:[rdi], ds:[rsi]
          a5                         # 1025: movs es:[rdi], ds:[rsi]
          a6                         # 1026: cmps ds:[rsi], es:[rdi]
          a7                         # 1027: cmps ds:[rsi], es:[rdi]
          a8 c3                      # 1028: test al, c3
          a9 c3 c3 c3 c3             # 102a: test eax, c3c3c3c3
          aa                         # 102f: stos es:[rdi], al
          ab                         # 1030: stos es:[rdi], eax
          ac                         # 1031: lods al, ds:[rsi]
          ad                         # 1032: lods eax, ds:[rsi]
          ae                         # 1033: scas al, es:[rdi]
          af                         # 1034: scas eax, es:[rdi]
          b0 c3                      # 1035: mov al, c3
          b1 c3                      # 1037: mov cl, c3
          b2 c3                      # 1039: mov dl, c3
          b3 c3                      # 103b: mov bl, c3
          b4 c3                      # 103d: mov ah, c3
          b5 c3                      # 103f: mov ch, c3
          b6 c3                      # 1041: mov dh, c3
          b7 c3                      # 1043: mov bh, c3
          b8 c3 c3 c3 c3             # 1045: mov eax, c3c3c3c3
          b9 c3 c3 c3 c3             # 104a: mov ecx, c3c3c3c3
          ba c3 c3 c3 c3             # 104f: mov edx, c3c3c3c3
          bb c3 c3 c3 c3             # 1054: mov ebx, c3c3c3c3
          bc c3 c3 c3 c3             # 1059: mov esp, c3c3c3c3
          bd c3 c3 c3 c3             # 105e: mov ebp, c3c3c3c3
          be c3 c3 c3 c3             # 1063: mov esi, c3c3c3c3
          bf c3 c3 c3 c3             # 1068: mov edi, c3c3c3c3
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
      insn ip=0x1000 size=9
      insn ip=0x1009 size=9
      insn ip=0x1012 size=9
      insn ip=0x101b size=9
      insn ip=0x1024 size=1
      insn ip=0x1025 size=1
      insn ip=0x1026 size=1
      insn ip=0x1027 size=1
      insn ip=0x1028 size=2
      insn ip=0x102a size=5
      insn ip=0x102f size=1
      insn ip=0x1030 size=1
      insn ip=0x1031 size=1
      insn ip=0x1032 size=1
      insn ip=0x1033 size=1
      insn ip=0x1034 size=1
      insn ip=0x1035 size=2
      insn ip=0x1037 size=2
      insn ip=0x1039 size=2
      insn ip=0x103b size=2
      insn ip=0x103d size=2
      insn ip=0x103f size=2
      insn ip=0x1041 size=2
      insn ip=0x1043 size=2
      insn ip=0x1045 size=5
      insn ip=0x104a size=5
      insn ip=0x104f size=5
      insn ip=0x1054 size=5
      insn ip=0x1059 size=5
      insn ip=0x105e size=5
      insn ip=0x1063 size=5
      insn ip=0x1068 size=5
      insn ip=0x106d
      insn ip=0x1070
      disabled

  - id: insn/one-byte-c0-64
    about: The opcodes from c0 to df of the one-byte map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c0 43 c3 c3                # 1000: rol [rbx-3d], c3
          c1 43 c3 c3                # 1004: rol [rbx-3d], c3
          c6 43 c3 c3                # 1008: mov [rbx-3d], c3
          c7 43 c3 c3 c3 c3 c3       # 100c: mov [rbx-3d], c3c3c3c3
          c8 c3 c3 c3                # 1013: enter c3c3, c3
          c9                         # 1017: leave
          d0 43 c3                   # 1018: rol [rbx-3d], 1
          d1 43 c3                   # 101b: rol [rbx-3d], 1
          d2 43 c3                   # 101e: rol [rbx-3d], cl
          d3 43 c3                   # 1021: rol [rbx-3d], cl
          d7                         # 1024: xlat ds:[rbx]
          74 01                      # 1025: jz 1028
          cc                         # 1027: int3
          0f 05                      # 1028: syscall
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
      insn ip=0x100c size=7
      insn ip=0x1013 size=4
      insn ip=0x1017 size=1
      insn ip=0x1018 size=3
      insn ip=0x101b size=3
      insn ip=0x101e size=3
      insn ip=0x1021 size=3
      insn ip=0x1024 size=1
      insn ip=0x1025
      insn ip=0x1028
      disabled

  - id: insn/one-byte-e0-64
    about: The opcodes from e0 to ff of the one-byte map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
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
          f6 43 c3 c3                # 100e: test [rbx-3d], c3
          f7 43 c3 c3 c3 c3 c3       # 1012: test [rbx-3d], c3c3c3c3
          f8                         # 1019: clc
          f9                         # 101a: stc
          fa                         # 101b: cli
          fb                         # 101c: sti
          fc                         # 101d: cld
          fd                         # 101e: std
          fe 43 c3                   # 101f: inc [rbx-3d]
          ff 43 c3                   # 1022: inc [rbx-3d]
          74 01                      # 1025: jz 1028
          cc                         # 1027: int3
          0f 05                      # 1028: syscall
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
