// Calls a C# solution; languages.hpp describes the protocol. The imports stand inside the
// namespace, where they win over the solution's own classes of the same names.
namespace ChessboardAudit {
  using System;
  using System.Diagnostics;
  using System.Globalization;
  using System.IO;
  using System.Linq;
  using System.Reflection;
  using System.Runtime.InteropServices;
  using System.Text;

  static class Driver {
    [DllImport("libc")]
    static extern IntPtr read(int descriptor, byte[] bytes, IntPtr count);

    [DllImport("libc")]
    static extern IntPtr write(int descriptor, byte[] bytes, IntPtr count);

    [DllImport("libc")]
    static extern void _exit(int status);

    static void Send(string line) {
      byte[] bytes = Encoding.UTF8.GetBytes(line + "\n");
      write(3, bytes, (IntPtr)bytes.Length);
    }

    static void Refuse(string reason) {
      Send("refuse " + reason);
      _exit(0);
    }

    // Mono opens no descriptor that it has not made itself.
    static TextReader Questions() {
      var all = new MemoryStream();
      var piece = new byte[1 << 16];
      for (int size; (size = (int)read(4, piece, (IntPtr)piece.Length)) > 0;) {
        all.Write(piece, 0, size);
      }
      all.Position = 0;
      return new StreamReader(all);
    }

    static bool IsGrid(Type type) {
      return type == typeof(int[][]) || type == typeof(int[,]);
    }

    static bool Fits(MethodInfo method, bool pairs) {
      Type[] types = method.GetParameters().Select(one => one.ParameterType).ToArray();
      return pairs ? types.Length == 4 && types.Take(2).All(type => type == typeof(int)) &&
                         types.Skip(2).All(IsGrid)
                   : types.Length == 1 && IsGrid(types[0]);
    }

    static MethodInfo FindEntry(string entry, bool pairs) {
      const BindingFlags any = BindingFlags.Public | BindingFlags.NonPublic |
                               BindingFlags.Instance | BindingFlags.Static;
      return Assembly.GetExecutingAssembly().GetTypes()
          .OrderBy(type => type.Name != "Solution")
          .SelectMany(type => type.GetMethods(any))
          .FirstOrDefault(method => method.Name.Replace("_", "").ToLowerInvariant() == entry &&
                                    !method.IsAbstract && Fits(method, pairs));
    }

    static object Grid(Type type, int rows, int columns, string digits, int start) {
      var jagged = new int[rows][];
      var square = new int[rows, columns];
      for (int row = 0; row < rows; row++) {
        jagged[row] = new int[columns];
        for (int column = 0; column < columns; column++) {
          square[row, column] = jagged[row][column] = digits[start++] - '0';
        }
      }
      return type == typeof(int[,]) ? (object)square : jagged;
    }

    static void Fail(Exception error) {
      string place = (new StackTrace(error, true).GetFrames() ?? new StackFrame[0])
          .Where(frame => (frame.GetFileName() ?? "").EndsWith("solution.cs"))
          .Select(frame => "solution.cs:" + frame.GetFileLineNumber() + ": ")
          .FirstOrDefault();
      Console.Error.WriteLine("\n" + place + error.GetType().Name + ": " + error.Message);
      _exit(1);
    }

    static void Main(string[] arguments) {
      Console.SetOut(TextWriter.Null);
      bool pairs = arguments[0] == "minswaps";
      MethodInfo method = FindEntry(arguments[0], pairs);
      if (method == null) {
        Refuse("it must take " + (pairs ? "(N, M, A, B)" : "(board)") + ", as int[][] or int[,]");
      }
      Type[] types = method.GetParameters().Select(one => one.ParameterType).ToArray();
      TextReader questions = Questions();
      Send("ready");
      for (string line; (line = questions.ReadLine()) != null;) {
        string[] words = line.Split(' ');
        int rows = int.Parse(words[0]), columns = int.Parse(words[1]);
        object board = Grid(types[pairs ? 2 : 0], rows, columns, words[2], 0);
        object[] values = pairs
            ? new[] {rows, columns, board, Grid(types[3], rows, columns, words[2], rows * columns)}
            : new[] {board};
        try {
          object owner =
              method.IsStatic ? null : Activator.CreateInstance(method.ReflectedType, true);
          object answer = method.Invoke(owner, values);
          Send(answer is ValueType ? Convert.ToString(answer, CultureInfo.InvariantCulture)
                                   : answer == null ? "null" : answer.GetType().Name);
        } catch (TargetInvocationException error) {
          Fail(error.InnerException);
        } catch (MissingMethodException) {
          Refuse("its class needs a constructor without parameters");
        }
      }
      _exit(0);
    }
  }
}
