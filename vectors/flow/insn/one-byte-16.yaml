# Every one-byte opcode that is no branch, in 16-bit code. Operand bytes are c3, a RET, so that a
# length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/one-byte-00-16
    about: The opcodes from 00 to 1f of the one-byte map, in 16-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          00 43 c3                   # 1000: add [bp+di-3d], al
          01 43 c3                   # 1003: add [bp+di-3d], ax
          02 43 c3                   # 1006: add al, [bp+di-3d]
          03 43 c3                   # 1009: add ax, [bp+di-3d]
          04 c3                      # 100c: add al, c3
          05 c3 c3                   # 100e: add ax, c3c3
          06                         # 1011: push es
          07                         # 1012: pop es
          08 43 c3                   # 1013: or [bp+di-3d], al
          09 43 c3                   # 1016: or [bp+di-3d], ax
          0a 43 c3                   # 1019: or al, [bp+di-3d]
          0b 43 c3                   # 101c: or ax, [bp+di-3d]
          0c c3                      # 101f: or al, c3
          0d c3 c3                   # 1021: or ax, c3c3
          0e                         # 1024: push cs
          10 43 c3                   # 1025: adc [bp+di-3d], al
          11 43 c3                   # 1028: adc [bp+di-3d], ax
          12 43 c3                   # 102b: adc al, [bp+di-3d]
          13 43 c3                   # 102e: adc ax, [bp+di-3d]
          14 c3                      # 1031: adc al, c3
          15 c3 c3                   # 1033: adc ax, c3c3
          16                         # 1036: push ss
          17                         # 1037: pop ss
          18 43 c3                   # 1038: sbb [bp+di-3d], al
          19 43 c3                   # 103b: sbb [bp+di-3d], ax
          1a 43 c3                   # 103e: sbb al, [bp+di-3d]
          1b 43 c3                   # 1041: sbb ax, [bp+di-3d]
          1c c3                      # 1044: sbb al, c3
          1d c3 c3                   # 1046: sbb ax, c3c3
          1e                         # 1049: push ds
          1f                         # 104a: pop ds
          74 01                      # 104b: jz 104e
          cc                         # 104d: int3
          cb                         # 104e: retf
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
      insn ip=0x100c size=2
      insn ip=0x100e size=3
      insn ip=0x1011 size=1
      insn ip=0x1012 size=1
      insn ip=0x1013 size=3
      insn ip=0x1016 size=3
      insn ip=0x1019 size=3
      insn ip=0x101c size=3
      insn ip=0x101f size=2
      insn ip=0x1021 size=3
      insn ip=0x1024 size=1
      insn ip=0x1025 size=3
      insn ip=0x1028 size=3
      insn ip=0x102b size=3
      insn ip=0x102e size=3
      insn ip=0x1031 size=2
      insn ip=0x1033 size=3
      insn ip=0x1036 size=1
      insn ip=0x1037 size=1
      insn ip=0x1038 size=3
      insn ip=0x103b size=3
      insn ip=0x103e size=3
      insn ip=0x1041 size=3
      insn ip=0x1044 size=2
      insn ip=0x1046 size=3
      insn ip=0x1049 size=1
      insn ip=0x104a size=1
      insn ip=0x104b
      insn ip=0x104e
      disabled

  - id: insn/one-byte-20-16
    about: The opcodes from 20 to 3f of the one-byte map, in 16-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          20 43 c3                   # 1000: and [bp+di-3d], al
          21 43 c3                   # 1003: and [bp+di-3d], ax
          22 43 c3                   # 1006: and al, [bp+di-3d]
          23 43 c3                   # 1009: and ax, [bp+di-3d]
          24 c3                      # 100c: and al, c3
          25 c3 c3                   # 100e: and ax, c3c3
          27                         # 1011: daa
          28 43 c3                   # 1012: sub [bp+di-3d], al
          29 43 c3                   # 1015: sub [bp+di-3d], ax
          2a 43 c3                   # 1018: sub al, [bp+di-3d]
          2b 43 c3                   # 101b: sub ax, [bp+di-3d]
          2c c3                      # 101e: sub al, c3
          2d c3 c3                   # 1020: sub ax, c3c3
          2f                         # 1023: das
          30 43 c3                   # 1024: xor [bp+di-3d], al
          31 43 c3                   # 1027: xor [bp+di-3d], ax
          32 43 c3                   # 102a: xor al, [bp+di-3d]
          33 43 c3                   # 102d: xor ax, [bp+di-3d]
          34 c3                      # 1030: xor al, c3
          35 c3 c3                   # 1032: xor ax, c3c3
          37                         # 1035: aaa
          38 43 c3                   # 1036: cmp [bp+di-3d], al
          39 43 c3                   # 1039: cmp [bp+di-3d], ax
          3a 43 c3                   # 103c: cmp al, [bp+di-3d]
          3b 43 c3                   # 103f: cmp ax, [bp+di-3d]
          3c c3                      # 1042: cmp al, c3
          3d c3 c3                   # 1044: cmp ax, c3c3
          3f                         # 1047: aas
          74 01                      # 1048: jz 104b
          cc                         # 104a: int3
          cb                         # 104b: retf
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
      insn ip=0x100c size=2
      insn ip=0x100e size=3
      insn ip=0x1011 size=1
      insn ip=0x1012 size=3
      insn ip=0x1015 size=3
      insn ip=0x1018 size=3
      insn ip=0x101b size=3
      insn ip=0x101e size=2
      insn ip=0x1020 size=3
      insn ip=0x1023 size=1
      insn ip=0x1024 size=3
      insn ip=0x1027 size=3
      insn ip=0x102a size=3
      insn ip=0x102d size=3
      insn ip=0x1030 size=2
      insn ip=0x1032 size=3
      insn ip=0x1035 size=1
      insn ip=0x1036 size=3
      insn ip=0x1039 size=3
      insn ip=0x103c size=3
      insn ip=0x103f size=3
      insn ip=0x1042 size=2
      insn ip=0x1044 size=3
      insn ip=0x1047 size=1
      insn ip=0x1048
      insn ip=0x104b
      disabled

  - id: insn/one-byte-40-16
    about: The opcodes from 40 to 5f of the one-byte map, in 16-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          40                         # 1000: inc ax
          41                         # 1001: inc cx
          42                         # 1002: inc dx
          43                         # 1003: inc bx
          44                         # 1004: inc sp
          45                         # 1005: inc bp
          46                         # 1006: inc si
          47                         # 1007: inc di
          48                         # 1008: dec ax
          49                         # 1009: dec cx
          4a                         # 100a: dec dx
          4b                         # 100b: dec bx
          4c                         # 100c: dec sp
          4d                         # 100d: dec bp
          4e                         # 100e: dec si
          4f                         # 100f: dec di
          50                         # 1010: push ax
          51                         # 1011: push cx
          52                         # 1012: push dx
          53                         # 1013: push bx
          54                         # 1014: push sp
          55                         # 1015: push bp
          56                         # 1016: push si
          57                         # 1017: push di
          58                         # 1018: pop ax
          59                         # 1019: pop cx
          5a                         # 101a: pop dx
          5b                         # 101b: pop bx
          5c                         # 101c: pop sp
          5d                         # 101d: pop bp
          5e                         # 101e: pop si
          5f                         # 101f: pop di
          74 01                      # 1020: jz 1023
          cc                         # 1022: int3
          cb                         # 1023: retf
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

  - id: insn/one-byte-60-16
    about: The opcodes from 60 to 7f of the one-byte map, in 16-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          60                         # 1000: pusha
          61                         # 1001: popa
          62 43 c3                   # 1002: bound ax, [bp+di-3d]
          63 43 c3                   # 1005: arpl [bp+di-3d], ax
          68 c3 c3                   # 1008: push c3c3
          69 43 c3 c3 c3             # 100b: imul ax, [bp+di-3d], c3c3
          6a c3                      # 1010: push ffc3
          6b 43 c3 c3                # 1012: imul ax, [bp+di-3d], ffc3
          6c                         # 1016: ins es:[di], dx
          6d                         # 1017: ins es:[di], dx
          6e                         # 1018: outs dx, ds:[si]
          6f                         # 1019: outs dx, ds:[si]
          74 01                      # 101a: jz 101d
          cc                         # 101c: int3
          cb                         # 101d: retf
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
      insn ip=0x1001 size=1
      insn ip=0x1002 size=3
      insn ip=0x1005 size=3
      insn ip=0x1008 size=3
      insn ip=0x100b size=5
      insn ip=0x1010 size=2
      insn ip=0x1012 size=4
      insn ip=0x1016 size=1
      insn ip=0x1017 size=1
      insn ip=0x1018 size=1
      insn ip=0x1019 size=1
      insn ip=0x101a
      insn ip=0x101d
      disabled

  - id: insn/one-byte-80-16
    about: The opcodes from 80 to 9f of the one-byte map, in 16-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          80 43 c3 c3                # 1000: add [bp+di-3d], c3
          81 43 c3 c3 c3             # 1004: add [bp+di-3d], c3c3
          82 43 c3 c3                # 1009: add [bp+di-3d], c3
          83 43 c3 c3                # 100d: add [bp+di-3d], ffc3
          84 43 c3                   # 1011: test [bp+di-3d], al
          85 43 c3                   # 1014: test [bp+di-3d], ax
          86 43 c3                   # 1017: xchg [bp+di-3d], al
          87 43 c3                   # 101a: xchg [bp+di-3d], ax
          88 43 c3                   # 101d: mov [bp+di-3d], al
          89 43 c3                   # 1020: mov [bp+di-3d], ax
          8a 43 c3                   # 1023: mov al, [bp+di-3d]
          8b 43 c3                   # 1026: mov ax, [bp+di-3d]
          8c 43 c3                   # 1029: mov [bp+di-3d], es
          8d 43 c3                   # 102c: lea ax, [bp+di-3d]
          8e 43 c3                   # 102f: mov es, [bp+di-3d]
          8f 43 c3                   # 1032: pop [bp+di-3d]
          90                         # 1035: nop
          91                         # 1036: xchg cx, ax
          92                         # 1037: xchg dx, ax
          93                         # 1038: xchg bx, ax
          94                         # 1039: xchg sp, ax
          95                         # 103a: xchg bp, ax
          96                         # 103b: xchg si, ax
          97                         # 103c: xchg di, ax
          98                         # 103d: cbw
          99                         # 103e: cwd
          9c                         # 103f: pushf
          9d                         # 1040: popf
          9e                         # 1041: sahf
          9f                         # 1042: lahf
          74 01                      # 1043: jz 1046
          cc                         # 1045: int3
          cb                         # 1046: retf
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
      insn ip=0x1009 size=4
      insn ip=0x100d size=4
      insn ip=0x1011 size=3
      insn ip=0x1014 size=3
      insn ip=0x1017 size=3
      insn ip=0x101a size=3
      insn ip=0x101d size=3
      insn ip=0x1020 size=3
      insn ip=0x1023 size=3
      insn ip=0x1026 size=3
      insn ip=0x1029 size=3
      insn ip=0x102c size=3
      insn ip=0x102f size=3
      insn ip=0x1032 size=3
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
      insn ip=0x1041 size=1
      insn ip=0x1042 size=1
      insn ip=0x1043
      insn ip=0x1046
      disabled

  - id: insn/one-byte-a0-16
    about: The opcodes from a0 to bf of the one-byte map, in 16-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          a0 c3 c3                   # 1000: mov al, ds:c3c3
          a1 c3 c3                   # 1003: mov ax, ds:c3c3
          a2 c3 c3                   # 1006: mov ds:c3c3, al
          a3 c3 c3                   # 1009: mov ds:c3c3, ax
          a4                         # 100c: movs es:[di], ds:[si]
          a5                         # 100d: movs es:[di], ds:[si]
          a6                         # 100e: cmps ds:[si], es:[di]
          a7                         # 100f: cmps ds:[si], es:[di]
          a8 c3                      # 1010: test al, c3
          a9 c3 c3                   # 1012: test ax, c3c3
          aa                         # 1015: stos es:[di], al
          ab                         # 1016: stos es:[di], ax
          ac                         # 1017: lods al, ds:[si]
          ad                         # 1018: lods ax, ds:[si]
          ae                         # 1019: scas al, es:[di]
          af                         # 101a: scas ax, es:[di]
          b0 c3                      # 101b: mov al, c3
          b1 c3                      # 101d: mov cl, c3
          b2 c3                      # 101f: mov dl, c3
          b3 c3                      # 1021: mov bl, c3
          b4 c3                      # 1023: mov ah, c3
          b5 c3                      # 1025: mov ch, c3
          b6 c3                      # 1027: mov dh, c3
          b7 c3                      # 1029: mov bh, c3
          b8 c3 c3                   # 102b: mov ax, c3c3
          b9 c3 c3                   # 102e: mov cx, c3c3
          ba c3 c3                   # 1031: mov dx, c3c3
          bb c3 c3                   # 1034: mov bx, c3c3
          bc c3 c3                   # 1037: mov sp, c3c3
          bd c3 c3                   # 103a: mov bp, c3c3
          be c3 c3                   # 103d: mov si, c3c3
          bf c3 c3                   # 1040: mov di, c3c3
          74 01                      # 1043: jz 1046
          cc                         # 1045: int3
          cb                         # 1046: retf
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
      insn ip=0x100c size=1
      insn ip=0x100d size=1
      insn ip=0x100e size=1
      insn ip=0x100f size=1
      insn ip=0x1010 size=2
      insn ip=0x1012 size=3
      insn ip=0x1015 size=1
      insn ip=0x1016 size=1
      insn ip=0x1017 size=1
      insn ip=0x1018 size=1
      insn ip=0x1019 size=1
      insn ip=0x101a size=1
      insn ip=0x101b size=2
      insn ip=0x101d size=2
      insn ip=0x101f size=2
      insn ip=0x1021 size=2
      insn ip=0x1023 size=2
      insn ip=0x1025 size=2
      insn ip=0x1027 size=2
      insn ip=0x1029 size=2
      insn ip=0x102b size=3
      insn ip=0x102e size=3
      insn ip=0x1031 size=3
      insn ip=0x1034 size=3
      insn ip=0x1037 size=3
      insn ip=0x103a size=3
      insn ip=0x103d size=3
      insn ip=0x1040 size=3
      insn ip=0x1043
      insn ip=0x1046
      disabled

  - id: insn/one-byte-c0-16
    about: The opcodes from c0 to df of the one-byte map, in 16-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          c0 43 c3 c3                # 1000: rol [bp+di-3d], c3
          c1 43 c3 c3                # 1004: rol [bp+di-3d], c3
          c4 43 c3                   # 1008: les ax, [bp+di-3d]
          c5 43 c3                   # 100b: lds ax, [bp+di-3d]
          c6 43 c3 c3                # 100e: mov [bp+di-3d], c3
          c7 43 c3 c3 c3             # 1012: mov [bp+di-3d], c3c3
          c8 c3 c3 c3                # 1017: enter c3c3, c3
          c9                         # 101b: leave
          d0 43 c3                   # 101c: rol [bp+di-3d], 1
          d1 43 c3                   # 101f: rol [bp+di-3d], 1
          d2 43 c3                   # 1022: rol [bp+di-3d], cl
          d3 43 c3                   # 1025: rol [bp+di-3d], cl
          d4 c3                      # 1028: aam c3
          d5 c3                      # 102a: aad c3
          d7                         # 102c: xlat ds:[bx]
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
      insn ip=0x100b size=3
      insn ip=0x100e size=4
      insn ip=0x1012 size=5
      insn ip=0x1017 size=4
      insn ip=0x101b size=1
      insn ip=0x101c size=3
      insn ip=0x101f size=3
      insn ip=0x1022 size=3
      insn ip=0x1025 size=3
      insn ip=0x1028 size=2
      insn ip=0x102a size=2
      insn ip=0x102c size=1
      insn ip=0x102d
      insn ip=0x1030
      disabled

  - id: insn/one-byte-e0-16
    about: The opcodes from e0 to ff of the one-byte map, in 16-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 16
        bytes: |
          e4 c3                      # 1000: in al, c3
          e5 c3                      # 1002: in ax, c3
          e6 c3                      # 1004: out c3, al
          e7 c3                      # 1006: out c3, ax
          ec                         # 1008: in al, dx
          ed                         # 1009: in ax, dx
          ee                         # 100a: out dx, al
          ef                         # 100b: out dx, ax
          f4                         # 100c: hlt
          f5                         # 100d: cmc
          f6 43 c3 c3                # 100e: test [bp+di-3d], c3
          f7 43 c3 c3 c3             # 1012: test [bp+di-3d], c3c3
          f8                         # 1017: clc
          f9                         # 1018: stc
          fa                         # 1019: cli
          fb                         # 101a: sti
          fc                         # 101b: cld
          fd                         # 101c: std
          fe 43 c3                   # 101d: inc [bp+di-3d]
          ff 43 c3                   # 1020: inc [bp+di-3d]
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
      insn ip=0x1012 size=5
      insn ip=0x1017 size=1
      insn ip=0x1018 size=1
      insn ip=0x1019 size=1
      insn ip=0x101a size=1
      insn ip=0x101b size=1
      insn ip=0x101c size=1
      insn ip=0x101d size=3
      insn ip=0x1020 size=3
      insn ip=0x1023
      insn ip=0x1026
      disabled
