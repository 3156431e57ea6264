__name__ is ...








class a1:


    def __init__(self, key_count, has_stick, has_headphones):
        self.key_count = key_count
        self.has_stick = has_stick
        self.has_headphones = has_headphones




a0 = {'pybadge': a1(8, has_stick=False, has_headphones=False), 'pygamer': a1(4, has_stick=True, has_headphones=True)}









import board
import keypad
















def a2():

    return keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH, key_count=a0[board.board_id].key_count, value_when_pressed=True)





import board










import os

import board
import keypad
import storage













def prepare():

    if board.board_id not in a0:
        return
    if a4():
        return
    try:
        d = int(os.stat('saves/patience.sav')[6])
    except OSError as a:
        if a.errno != 2:
            return
        d = 0
    b = a5(d - 1) if d else 0
    c = b == 5




    if b and (not (c and a5(0) == 5)):
        return
    storage.remount('/', readonly=False, disable_concurrent_write_protection=True)
    try:
        a3(d, c)
    except OSError:
        print('Pocket Patience could not make its save file')


def a4():





    a = a2()
    b = keypad.Event()
    a.events.clear()
    a.reset()
    c = 0
    while a.events.get_into(b):
        if b.pressed:
            return True
        c += 1
    return 0 < c < a.key_count


def a5(a):

    try:
        with open('saves/patience.sav', 'rb') as c:
            c.seek(a)
            c.read(1)
    except OSError as b:
        return b.errno
    return 0


def a3(a, b):





    c = 139264 if b else 139264 - a
    if c <= 0:
        return
    e, f, f, g = os.statvfs('/')[:4]
    if c >= e * (g - 1):
        return
    if 'saves' not in os.listdir():
        os.mkdir('saves')
    d = b'?' * 512 if a else bytes(512)
    with open('saves/patience.sav', 'wb' if b else 'ab') as h:
        h.write(d[:c % 512])
        for f in range(c // 512):
            h.write(d)
    os.sync()
#9e0f664da458